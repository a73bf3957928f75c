#include "app/gui/ChangesPanel.h"

#include "app/gui/Theme.h"
#include "app/report/DiffReport.h"
#include "viewer/scene/DiffLook.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace pfb::gui {

ChangesPanel::ChangesPanel(Comparison& comparison, QWidget* parent)
    : QWidget(parent), m_comparison(comparison), m_summary(new PlainLabel), m_rows(new QTreeWidget)
{
    connect(makeAction("compareFile", tr("Compare with &File…")), &QAction::triggered, this, &ChangesPanel::fileWanted);
    connect(makeAction("compareRevision", tr("Compare with &Revision…")), &QAction::triggered, this,
            &ChangesPanel::askForRevision);
    connect(makeAction("previousChange", tr("&Previous"), Qt::Key_P), &QAction::triggered, this, [this] { step(-1); });
    connect(makeAction("nextChange", tr("&Next"), Qt::Key_N), &QAction::triggered, this, [this] { step(1); });
    m_old = makeAction("showOld", tr("Show &Old"), Qt::Key_O);
    m_filter = makeAction("onlyChanges", tr("Only &Changes in Outline"));
    connect(makeAction("stopComparing", tr("&Stop Comparing")), &QAction::triggered, &comparison, &Comparison::stop);
    for (QAction* toggle : {m_old, m_filter}) {
        toggle->setCheckable(true);
        connect(toggle, &QAction::toggled, this, &ChangesPanel::viewChanged);
    }

    m_summary->setObjectName("changesSummary");
    m_summary->setContentsMargins(10, 2, 10, 6);
    m_rows->setHeaderLabels({tr("Change"), tr("Object"), tr("Affects"), tr("Detail")});
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->header()->resizeSection(1, 240);
    auto* bar = new QToolBar;
    bar->addActions(actions().mid(2));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_summary);
    layout->addWidget(bar);
    layout->addWidget(m_rows, 1);

    connect(&comparison, &Comparison::changed, this, &ChangesPanel::showResult);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        const auto index = static_cast<std::size_t>(m_rows->indexOfTopLevelItem(row));
        if (const SharedCompared compared = m_comparison.result(); compared && index < compared->diff.changes.size())
            emit changeChosen(compared->diff.changes[index]);
    });
    showResult();
}

bool ChangesPanel::showsOld() const
{
    return m_old->isChecked() && m_comparison.result();
}

bool ChangesPanel::filtersOutline() const
{
    return m_filter->isChecked() && m_comparison.result();
}

QAction* ChangesPanel::makeAction(const char* id, const QString& text, const QKeySequence& key)
{
    auto* action = new QAction(text, this);
    action->setObjectName(id);
    action->setShortcut(key);
    addAction(action);
    return action;
}

void ChangesPanel::askForRevision()
{
    const QString revision = QInputDialog::getText(this, tr("Compare with Revision"), tr("Branch, tag or commit:"),
                                                   QLineEdit::Normal, "HEAD")
                                 .trimmed();
    if (!revision.isEmpty())
        m_comparison.compareWithRevision(revision.toStdString());
}

void ChangesPanel::showResult()
{
    const SharedCompared& compared = m_comparison.result();
    m_rows->clear();
    for (QAction* action : actions().mid(2))
        action->setEnabled(compared != nullptr);
    if (!compared) {
        m_summary->setText(m_comparison.isWorking() ? tr("Comparing…") : tr("Choose a version from the Review menu."));
        return;
    }
    const Diff& diff = compared->diff;
    m_summary->setText(tr("%1. Findings: %2 new, %3 fixed.")
                           .arg(toQt(diffSummary(diff)))
                           .arg(diff.newFindings.size())
                           .arg(diff.fixedFindings.size()));
    for (const Change& change : diff.changes) {
        auto* row = new QTreeWidgetItem(m_rows, {toQt(changeName(change.kind)), toQt(subjectPath(diff, change)),
                                                 toQt(impactName(change.impact)), toQt(change.detail)});
        row->setIcon(0, icon("swatch", changeColour(change.kind)));
        row->setToolTip(3, plainToolTip(toQt(change.detail)));
    }
}

void ChangesPanel::step(int rows)
{
    const int count = m_rows->topLevelItemCount();
    const int current = m_rows->indexOfTopLevelItem(m_rows->currentItem());
    if (count > 0)
        m_rows->setCurrentItem(m_rows->topLevelItem((std::max(current + rows, -1) + count) % count));
}

} // namespace pfb::gui
