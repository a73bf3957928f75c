#include "app/gui/panels/ChangesPanel.h"

#include "app/gui/widgets/Action.h"
#include "app/report/DiffReport.h"
#include "viewer/scene/DiffLook.h"

#include <QHeaderView>
#include <QToolBar>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

using Cells = std::array<Cell, 4>;

Cells findingCells(const Cell& first, const Prefab& prefab, const Finding& finding)
{
    const QString subject =
        finding.object ? toQt(prefab.objects[*finding.object].path) : ChangesPanel::tr("Whole file");
    return {first, {subject}, {}, {toQt(finding.message)}};
}

/// The changes, then the new findings, then the fixed ones.
Cells cellsOf(const Diff& diff, std::size_t row)
{
    if (row < diff.changes.size()) {
        const Change& change = diff.changes[row];
        return {{{toQt(changeName(change.kind)), swatch(changeColour(change.kind))},
                 {toQt(subjectPath(diff, change))},
                 {toQt(impactName(change.impact))},
                 {toQt(change.detail)}}};
    }
    row -= diff.changes.size();
    if (row < diff.newFindings.size())
        return findingCells({ChangesPanel::tr("new problem"), severityIcon(diff.newFindings[row].severity)},
                            *diff.after, diff.newFindings[row]);
    return findingCells({ChangesPanel::tr("fixed"), glyph("passed", Tone::Good)}, *diff.before,
                        diff.fixedFindings[row - diff.newFindings.size()]);
}

} // namespace

ChangesPanel::ChangesPanel(Session& session)
    : m_session(session), m_summary(new PlainLabel),
      m_rows(new RowView("changeRows", tr("Changes"), {tr("Change"), tr("Object"), tr("Affects"), tr("Detail")}))
{
    Comparison& comparison = session.comparison;
    addCommand(*this, {"previousChange", tr("&Previous"), Qt::Key_P}, [this] { step(-1); });
    addCommand(*this, {"nextChange", tr("&Next"), Qt::Key_N}, [this] { step(1); });
    addToggle(*this, {"showOld", tr("Show &Old"), Qt::Key_O}, std::bind_front(&Comparison::setShowsOld, &comparison));
    addToggle(*this, {"onlyChanges", tr("Only &Changes in Outline")},
              std::bind_front(&Comparison::setFiltersOutline, &comparison));
    addCommand(*this, {"stopComparing", tr("&Stop Comparing")}, [&comparison] { comparison.stop(); });

    m_summary->setObjectName("changesSummary");
    m_summary->setContentsMargins(4, 0, 4, 0);
    m_summary->setWordWrap(false);
    m_summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_rows->header()->resizeSection(0, 130);
    m_rows->header()->resizeSection(1, 240);
    setFocusProxy(m_rows);
    auto* bar = new QToolBar;
    bar->addWidget(m_summary);
    bar->addActions(actions().mid(0, 3));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_rows, 1);

    connect(&comparison, &Comparison::changed, this, &ChangesPanel::showResult);
    connect(m_rows, &RowView::chosen, this, &ChangesPanel::choose);
    showResult();
}

void ChangesPanel::showResult()
{
    const SharedCompared compared = m_session.comparison.result();
    for (QAction* action : actions())
        action->setEnabled(compared != nullptr);
    if (!compared) {
        m_rows->setRows({});
        m_summary->setText(m_session.comparison.isWorking() ? tr("Comparing…")
                                                            : tr("Choose a version from the Review menu."),
                           Tone::Faint);
        return;
    }
    const Diff& diff = compared->diff;
    m_summary->setText(tr("%1. Problems: %2 new, %3 fixed.")
                           .arg(toQt(diffSummary(diff)))
                           .arg(diff.newFindings.size())
                           .arg(diff.fixedFindings.size()));
    m_summary->setToolTip(plainToolTip(m_summary->text()));
    m_rows->setRows({diff.changes.size() + diff.newFindings.size() + diff.fixedFindings.size(),
                     [compared](const Row& row, int column) { return cellsOf(compared->diff, row.index).at(column); }});
}

void ChangesPanel::choose(const Row& row)
{
    const Diff& diff = m_session.comparison.result()->diff;
    const auto listOf = [](std::optional<ObjectId> object) {
        return object ? std::vector{*object} : std::vector<ObjectId>();
    };
    const std::size_t finding = row.index - diff.changes.size();
    if (row.index < diff.changes.size())
        m_session.focus(listOf(diff.changes[row.index].after), changeBoxes(diff, {&diff.changes[row.index], 1}));
    else if (finding < diff.newFindings.size())
        m_session.focus(listOf(diff.newFindings[finding].object));
    else
        m_session.focus(
            carried(listOf(diff.fixedFindings[finding - diff.newFindings.size()].object), diff.matching.newOfOld));
}

void ChangesPanel::step(int rows)
{
    if (const int count = m_rows->model()->rowCount(); count > 0)
        m_rows->setCurrentRow((std::max(m_rows->currentIndex().row() + rows, -1) + count) % count);
}

} // namespace pfb::gui
