#include "app/gui/panels/ProblemsPanel.h"

#include "app/gui/panels/AcceptDialog.h"
#include "app/gui/widgets/Forms.h"
#include "app/report/FindingsReport.h"
#include "core/config/Exceptions.h"

#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

enum ProblemColumn { SubjectColumn, MessageColumn };

QString messageOf(std::span<const Finding> findings)
{
    if (findings.size() == 1)
        return toQt(findings.front().message);
    const auto rule = std::ranges::find(allRules(), findings.front().rule, &Rule::id);
    return toQt(rule == allRules().end() ? findings.front().rule : rule->summary);
}

} // namespace

ProblemsPanel::ProblemsPanel(Session& session)
    : m_session(session), m_rows(new RowView("problemRows", tr("Problems"), {{}, {}})), m_rule(new PlainLabel),
      m_message(new PlainLabel), m_fix(new PlainLabel), m_accept(new QPushButton(tr("Accept, with a reason…")))
{
    m_rows->header()->resizeSection(SubjectColumn, 190);
    addWidget(m_rows);
    addWidget(makeDetails());
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setSizes({600, 400});
    setFocusProxy(m_rows);

    connect(&session, &Session::prefabChanged, this, &ProblemsPanel::showPrefab);
    connect(m_rows, &RowView::chosen, this, &ProblemsPanel::choose);
    connect(m_accept, &QPushButton::clicked, this, &ProblemsPanel::accept);
    showDetails({});
}

QWidget* ProblemsPanel::makeDetails()
{
    m_fix->setObjectName("problemFix");
    m_accept->setObjectName("acceptProblem");
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_rule, 1);
    heading->addWidget(m_accept);

    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins(12, 2, 8, 6);
    layout->addLayout(heading);
    layout->addWidget(m_message);
    layout->addWidget(m_fix);
    layout->addStretch();
    return scrolling(details);
}

void ProblemsPanel::showPrefab()
{
    m_rows->setRows({});
    m_checked = m_session.document.checked();
    m_runs = foldRepeats(m_checked->report.findings);
    m_rows->setRows({m_runs.size(), std::bind_front(&ProblemsPanel::cellOf, this),
                     [this](std::size_t run) { return m_runs[run].size() > 1 ? m_runs[run].size() : 0; }});
    showDetails({});
}

std::span<const Finding> ProblemsPanel::findingsOf(const Row& row) const
{
    return row.child ? m_runs[row.index].subspan(*row.child, 1) : m_runs[row.index];
}

Cell ProblemsPanel::cellOf(const Row& row, int column) const
{
    const std::span<const Finding> findings = findingsOf(row);
    const Finding& first = findings.front();
    if (column == MessageColumn)
        return {messageOf(findings)};
    const QString subject = first.object ? toQt(m_checked->prefab->objects[*first.object].node) : tr("Whole file");
    return {findings.size() > 1 ? tr("%L1 times").arg(findings.size()) : subject, severityIcon(first.severity)};
}

void ProblemsPanel::showDetails(std::span<const Finding> findings)
{
    m_accept->setVisible(findings.size() == 1);
    if (findings.empty()) {
        m_rule->setText(m_runs.empty() ? tr("No problems.") : tr("Choose a problem to see how to fix it."),
                        Tone::Faint);
        m_message->clear();
        m_fix->clear();
        return;
    }
    const Finding& first = findings.front();
    const bool shareFix = std::ranges::all_of(findings, [&](const Finding& other) { return other.fix == first.fix; });
    const QString source = findings.size() == 1 ? toQt(first.source.text()) : QString();
    m_rule->setText(toQt(first.rule), toneOf(first.severity));
    m_message->setText(source.isEmpty() ? messageOf(findings) : source + ": " + messageOf(findings));
    m_fix->setText(shareFix ? toQt(first.fix) : tr("Open the row to see each one's fix."), Tone::Good);
}

void ProblemsPanel::choose(const Row& row)
{
    showDetails(findingsOf(row));
    std::vector<ObjectId> objects;
    for (const Finding& finding : findingsOf(row))
        if (finding.object && (objects.empty() || objects.back() != *finding.object))
            objects.push_back(*finding.object);
    m_session.focus(std::move(objects));
}

void ProblemsPanel::accept()
{
    acceptFinding(this, m_session, findingsOf(*m_rows->currentRow()).front(), m_checked->report.findings);
}

} // namespace pfb::gui
