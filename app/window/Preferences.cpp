#include "app/window/Preferences.h"

#include "views/SourceEditor.h"
#include "views/dialogs/FormDialog.h"
#include "views/paint/Theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLibraryInfo>
#include <QLineEdit>
#include <QSettings>
#include <QTranslator>

// Resources in a static library must be asked for, outside any namespace.
static void loadResources() {
  Q_INIT_RESOURCE(resources);
}

namespace bs::app {

void Preferences::applyAtStart() {
  loadResources();
  QCoreApplication::setOrganizationName("BridgeScope");
  QCoreApplication::setApplicationName("BridgeScope");
  QCoreApplication::setApplicationVersion(BRIDGESCOPE_VERSION);
  QFont font = QGuiApplication::font();
  font.setFamilies({"Inter", font.family()});
  QGuiApplication::setFont(font);
  // A script's pictures do not depend on who runs it.
  if (qobject_cast<QApplication *>(QCoreApplication::instance()) == nullptr)
    return;
  QGuiApplication::setDesktopFileName("io.github.bridgescope.BridgeScope");
  QGuiApplication::setWindowIcon(QIcon(":/bridgescope.svg"));
  QApplication::setStyle("Fusion");
  const QString language = QSettings().value("language").toString();
  const QLocale locale = language.isEmpty() ? QLocale() : QLocale(language);
  for (const auto &[name, folder] :
       {std::pair<QString, QString>("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
        {"bridgescope", ":/translations"}})
    if (auto *translator = new QTranslator(qApp); translator->load(locale, name, "_", folder))
      QCoreApplication::installTranslator(translator);
  applyColours();
}

void Preferences::applyColours() {
  static const QPalette ofSystem = QApplication::palette();
  const QString choice = QSettings().value("colours").toString();
  QApplication::setPalette((choice == "dark"    ? views::Theme::dark()
                            : choice == "light" ? views::Theme::light()
                                                : views::Theme::of(ofSystem))
                               .palette());
}

void Preferences::edit(QWidget *parent) {
  auto *dialog = new views::FormDialog(parent, tr("Settings"));
  const auto addChoice = [&](const QString &label, const char *setting,
                             const QList<std::pair<QString, QString>> &choices) {
    auto *box = dialog->add(label, setting, new QComboBox);
    box->addItem(tr("As the system"), QString());
    for (const auto &[text, value] : choices)
      box->addItem(text, value);
    box->setCurrentIndex(std::max(box->findData(QSettings().value(setting).toString()), 0));
    return box;
  };
  QComboBox *colours = addChoice(tr("Colours"), "colours", {{tr("Light"), "light"}, {tr("Dark"), "dark"}});
  QComboBox *language =
      addChoice(tr("Language"), "language", {{"English", "en"}, {"简体中文", "zh_CN"}, {"日本語", "ja"}});
  dialog
      ->add({}, "hint",
            new QLabel(tr(
                "Another language takes effect at the next start. The translations are model-translated.")))
      ->setWordWrap(true);
  auto *editor = dialog->add(tr("Source editor"), "editor",
                             new QLineEdit(QSettings().value(views::SourceEditor::setting).toString()));
  editor->setPlaceholderText("code --goto %f:%l");
  dialog->ask([=] {
    QSettings settings;
    for (const QComboBox *box : {colours, language})
      settings.setValue(box->objectName(), box->currentData());
    settings.setValue(views::SourceEditor::setting, editor->text());
    applyColours();
    return true;
  });
}

} // namespace bs::app
