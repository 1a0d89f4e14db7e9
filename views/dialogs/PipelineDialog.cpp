#include "views/dialogs/PipelineDialog.h"

#include "views/Text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace bs::views {

passes::Pipeline pipelineOf(const Plan &plan) {
  passes::Pipeline pipeline;
  for (const PlannedStep &step : plan)
    if (step.isOn)
      pipeline.push_back(step.spec);
  return pipeline;
}

PipelineDialog::PipelineDialog(QWidget *parent, Plan plan, QString file)
    : FormDialog(parent, tr("Pipeline")), m_plan(std::move(plan)), m_file(std::move(file)),
      m_list(add({}, "steps", new QListWidget)) {
  resize(560, 560);
  m_list->setDragDropMode(QAbstractItemView::InternalMove);
  for (int index = 0; index < std::ssize(m_plan); ++index) {
    auto *item = new QListWidgetItem(fromStd(m_plan[index].spec.name), m_list);
    item->setData(Qt::UserRole, index);
    item->setCheckState(m_plan[index].isOn ? Qt::Checked : Qt::Unchecked);
  }
  auto *options = add(tr("Options"), "options", new QLineEdit);
  options->setEnabled(false);
  connect(m_list, &QListWidget::currentItemChanged, this, [this, options](const QListWidgetItem *item) {
    QStringList defaults;
    const passes::PassSummary *pass =
        item != nullptr ? passes::findPassSummary(current().spec.name) : nullptr;
    for (size_t index = 0; pass != nullptr && index < pass->options.size(); ++index)
      defaults << fromStd(pass->options[index].name + "=" + pass->options[index].defaultValue);
    options->setEnabled(!defaults.isEmpty());
    options->setPlaceholderText(defaults.join(' '));
    options->setText(item != nullptr ? fromStd(current().spec.options) : QString());
  });
  connect(options, &QLineEdit::textEdited, this,
          [this](const QString &text) { current().spec.options = text.toStdString(); });

  auto *row = new QHBoxLayout(add({}, "buttons", new QWidget));
  row->setContentsMargins({});
  const auto addButton = [&](const QString &text, const char *name, const std::function<void()> &action) {
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, action);
  };
  addButton(tr("Move Up"), "up", [this] { moveCurrent(-1); });
  addButton(tr("Move Down"), "down", [this] { moveCurrent(1); });
  addButton(tr("Copy Command Line"), "copy",
            [this] { QGuiApplication::clipboard()->setText(commandLine()); });
}

void PipelineDialog::moveCurrent(int offset) {
  const int row = m_list->currentRow();
  if (row < 0 || row + offset < 0 || row + offset >= m_list->count())
    return;
  m_list->insertItem(row + offset, m_list->takeItem(row));
  m_list->setCurrentRow(row + offset);
}

Plan PipelineDialog::plan() const {
  Plan plan;
  for (int row = 0; row < m_list->count(); ++row)
    plan.push_back({m_plan[m_list->item(row)->data(Qt::UserRole).toInt()].spec,
                    m_list->item(row)->checkState() == Qt::Checked});
  return plan;
}

QString PipelineDialog::commandLine() const {
  const auto quoted = [](QString word) -> QString { return "'" + word.replace("'", "'\\''") + "'"; };
  QStringList steps;
  for (const passes::StepSpec &step : pipelineOf(plan()))
    steps << fromStd(step.toText());
  return "bridgescope --batch " + quoted(m_file.isEmpty() ? "graph.mlir" : m_file) +
         " --pass-pipeline=" + quoted("builtin.module(" + steps.join(',') + ")");
}

} // namespace bs::views
