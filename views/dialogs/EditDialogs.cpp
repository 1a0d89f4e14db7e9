#include "views/dialogs/EditDialogs.h"

#include "core/inspect/Details.h"
#include "core/io/MlirWriter.h"
#include "core/ir/TpuSlice.h"
#include "core/support/Limits.h"
#include "views/Await.h"
#include "views/Text.h"
#include "views/dialogs/FormDialog.h"
#include "views/dialogs/IrEditor.h"
#include "views/dialogs/ShardingPicker.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>
#include <QSpinBox>

namespace bs::views {
namespace {

QSpinBox *countBox(int64_t value) {
  auto *box = new QSpinBox;
  box->setRange(1, limits::replicas);
  box->setValue(static_cast<int>(value));
  return box;
}

} // namespace

trace::OpId EditDialogs::selectedOp() const {
  const std::vector<trace::OpId> ops = m_navigator.selectedOps();
  return ops.empty() ? 0 : ops.front();
}

void EditDialogs::ask(FormDialog *dialog, const std::function<edit::Edit()> &edit) const {
  auto *problem = dialog->add({}, "problem", new QLabel);
  problem->setTextFormat(Qt::PlainText);
  problem->setWordWrap(true);
  problem->setStyleSheet("color: " + Theme::of(dialog->palette()).ofSeverity(trace::Severity::Error).name());
  dialog->ask([apply = m_apply, edit, problem, dialog] {
    const Result<> applied = apply(edit());
    problem->setText(applied ? QString() : fromStd(applied.failure().message).left(600));
    if (auto *editor = dialog->findChild<IrEditor *>())
      editor->markError(problem->text());
    return static_cast<bool>(applied);
  });
}

void EditDialogs::addOp() const {
  auto *dialog = new FormDialog(m_window, tr("Add Op"));
  auto *filter = dialog->add(tr("Op"), "filter", new QLineEdit);
  auto *list = dialog->add({}, "ops", new QListWidget);
  dialog->add({}, "hint",
              new QLabel(tr("The selected boxes become its first inputs, and new arguments the rest.")));
  const auto fill = [dialog, list, names = edit::opNames()](const QString &text) {
    list->clear();
    for (const std::string &name : names)
      if (fromStd(name).contains(text, Qt::CaseInsensitive))
        list->addItem(fromStd(name));
    list->setCurrentItem(
        (list->findItems(text, Qt::MatchFixedString) + list->findItems(text, Qt::MatchStartsWith))
            .value(0, list->item(0)));
    dialog->setAcceptable(list->count() > 0);
  };
  QObject::connect(filter, &QLineEdit::textChanged, dialog, fill);
  fill({});
  std::vector<edit::Source> inputs;
  for (const graph::Key key : m_navigator.selection())
    if (const auto source = inspect::sourceOf(*m_navigator.graph(), key, 0);
        source && !inspect::detailsOf(*m_navigator.graph(), key).outputs.empty())
      inputs.push_back(*source);
  ask(dialog, [list, inputs] { return edit::AddOp{list->currentItem()->text().toStdString(), inputs}; });
}

void EditDialogs::connectOps() const {
  constexpr size_t mostListed = 200;
  auto *dialog = new FormDialog(m_window, tr("Connect"));

  auto *target = dialog->add(tr("To"), "target", new QLineEdit);
  auto *list = dialog->add({}, "inputs", new QListWidget);
  auto *output = dialog->add(tr("Result of the selected box"), "output", new QSpinBox);
  target->setPlaceholderText(tr("A search, such as op:MatMul"));
  const auto graph = m_navigator.scenes().after->picture.graph;
  const graph::Key from = m_navigator.selection().empty() ? 0 : m_navigator.selection().front();
  const auto outputs = static_cast<int>(inspect::detailsOf(*graph, from).outputs.size());
  output->setMaximum(std::max(outputs - 1, 0));
  // Each input of each match, or its control input.
  const auto choices = std::make_shared<std::vector<std::pair<graph::Key, std::optional<uint32_t>>>>();
  QObject::connect(target, &QLineEdit::textChanged, dialog, [=](const QString &query) {
    list->clear();
    choices->clear();
    const Result<Navigator::Keys> found = inspect::search(*graph, query.toStdString());
    for (size_t at = 0; found && at < found->size() && choices->size() < mostListed; ++at) {
      const graph::Key key = (*found)[at];
      const inspect::Details details = inspect::detailsOf(*graph, key);
      const QString name = (translated(details.title) + " " + fromStd(details.node)).trimmed();
      for (uint32_t input = 0; outputs > 0 && input < details.inputs.size(); ++input) {
        list->addItem(tr("%1, input %2").arg(name, QString::number(input)));
        choices->emplace_back(key, input);
      }
      if (details.op != 0) {
        list->addItem(tr("%1, by a control edge").arg(name));
        choices->emplace_back(key, std::nullopt);
      }
    }
    list->setCurrentRow(0);
    dialog->setAcceptable(!choices->empty());
  });
  dialog->setAcceptable(false);

  ask(dialog, [=, op = selectedOp()]() -> edit::Edit {
    const auto &[key, input] = (*choices)[list->currentRow()];
    if (!input)
      return edit::AddControlEdge{op, static_cast<trace::OpId>(key)};
    const edit::Source source = inspect::sourceOf(*graph, from, output->value()).value_or(edit::Source());
    return inspect::connectionTo(*graph, key, *input, source).value_or(edit::Connect());
  });
}

void EditDialogs::rename() const {
  auto *dialog = new FormDialog(m_window, tr("Rename"));
  auto *name =
      dialog->add(tr("Name"), "name",
                  new QLineEdit(fromStd(inspect::detailsOf(*m_navigator.graph(), selectedOp()).node)));
  name->selectAll();
  ask(dialog, [name, op = selectedOp()] { return edit::Rename{op, name->text().toStdString()}; });
}

void EditDialogs::addAttribute() const {
  auto *dialog = new FormDialog(m_window, tr("Set Attribute"));
  auto *name = dialog->add(tr("Name"), "name", new QLineEdit);
  auto *value = dialog->add(tr("Value"), "value", new QLineEdit);
  value->setPlaceholderText(tr("MLIR, such as 3, true or \"text\". Empty removes it."));
  ask(dialog, [name, value, op = selectedOp()] {
    return edit::SetAttribute{op, name->text().toStdString(), value->text().toStdString()};
  });
}

void EditDialogs::setReplication() const {
  const std::vector<findings::Cluster> &clusters = m_navigator.report().clusters;
  auto *dialog = new FormDialog(m_window, tr("Replicas and Cores"));
  auto *replicas =
      dialog->add(tr("Replicas"), "replicas", countBox(clusters.empty() ? 1 : clusters.front().replicas));
  auto *cores = dialog->add(tr("Cores per replica"), "cores",
                            countBox(clusters.empty() ? 1 : clusters.front().coresPerReplica));
  ask(dialog, [replicas, cores, op = selectedOp()] {
    return edit::SetReplication{replicas->value(), cores->value(), op};
  });
}

void EditDialogs::chooseTpu() const {
  auto *dialog = new FormDialog(m_window, tr("Choose TPU"));
  auto *slice = dialog->add(tr("Slice"), "slice", new QComboBox);
  slice->setEditable(true);
  for (const std::string &name : TpuSlice::commonNames())
    slice->addItem(fromStd(name));
  dialog->add({}, "hint",
              new QLabel(tr("Pick a slice, or type hosts and cores for each host, such as 2x8.")));
  ask(dialog, [slice] { return edit::SetDevices{slice->currentText().toStdString()}; });
}

void EditDialogs::setSharding() const {
  auto *dialog = new FormDialog(m_window, tr("Set Sharding"));
  auto *picker =
      dialog->add({}, "picker", new ShardingPicker(m_navigator.scenes().after->picture.graph, selectedOp()));
  QObject::connect(picker, &ShardingPicker::validityChanged, dialog, &FormDialog::setAcceptable);
  dialog->setAcceptable(picker->isValid());
  ask(dialog, [picker] { return picker->edit(); });
}

void EditDialogs::editText() const {
  auto *dialog = new FormDialog(m_window, tr("Edit IR Text"));
  auto *editor = dialog->add({}, "text", new IrEditor);
  editor->setPlainText(awaitResultOf([history = m_navigator.history(), step = m_navigator.shownStep()] {
    return fromStd(io::toMlirText(history->run(), step, {.locations = true, .localScope = true}));
  }));
  dialog->resize(m_window->size() * 0.85);
  ask(dialog, [editor] { return edit::ReplaceText{editor->toPlainText().toStdString()}; });
}

} // namespace bs::views
