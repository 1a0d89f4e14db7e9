#include "views/dialogs/IrEditor.h"

#include "views/panels/IrSyntax.h"

#include <QFontDatabase>
#include <QSyntaxHighlighter>

namespace bs::views {
namespace {

class Highlighter : public QSyntaxHighlighter {
public:
  explicit Highlighter(QPlainTextEdit *editor)
      : QSyntaxHighlighter(editor->document()), m_theme(Theme::of(editor->palette())) {}

protected:
  void highlightBlock(const QString &text) override {
    // Colouring all of a large module would take seconds.
    constexpr int mostLines = 3000;
    if (currentBlock().blockNumber() < mostLines)
      for (const QTextLayout::FormatRange &range : highlightIr(text, m_theme))
        setFormat(range.start, range.length, range.format);
  }

private:
  Theme m_theme;
};

} // namespace

IrEditor::IrEditor() {
  setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  setLineWrapMode(NoWrap);
  setTabChangesFocus(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  new Highlighter(this);
}

void IrEditor::markError(const QString &message) {
  const QTextBlock line = document()->findBlockByNumber(message.section(':', 1, 1).toInt() - 1);
  setExtraSelections({});
  if (!line.isValid())
    return;
  const Theme theme = Theme::of(palette());
  QTextEdit::ExtraSelection mark{QTextCursor(line), {}};
  mark.cursor.setPosition(line.position() +
                          std::clamp(message.section(':', 2, 2).toInt() - 1, 0, line.length() - 1));
  setTextCursor(mark.cursor);
  mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
  mark.format.setBackground(theme.tint(theme.ofSeverity(trace::Severity::Error)));
  mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
  mark.format.setUnderlineColor(theme.ofSeverity(trace::Severity::Error));
  setExtraSelections({mark});
  setFocus();
}

} // namespace bs::views
