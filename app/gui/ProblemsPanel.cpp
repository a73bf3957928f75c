#include "app/gui/ProblemsPanel.h"

#include "app/gui/Theme.h"
#include "app/report/CheckReport.h"
#include "core/formats/Load.h"

#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

enum Column { ObjectColumn, MessageColumn };
enum Role { FirstRole = Qt::UserRole, CountRole };

QString messageOf(std::span<const Finding> findings)
{
    if (findings.size() == 1)
        return toQt(findings.front().message);
    const auto rule = std::ranges::find(allRules(), findings.front().rule, &Rule::id);
    return toQt(rule == allRules().end() ? findings.front().rule : rule->summary);
}

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : QSplitter(parent), m_rows(new QTreeWidget), m_rule(new PlainLabel), m_message(new PlainLabel),
      m_fix(new PlainLabel), m_accept(new QPushButton(tr("Accept, with a reason…")))
{
    m_rows->setObjectName("problemRows");
    m_rows->setAccessibleName(tr("Problems"));
    m_rows->setColumnCount(2);
    m_rows->setHeaderHidden(true);
    m_rows->setUniformRowHeights(true);
    m_rows->setIndentation(14);
    m_rows->header()->resizeSection(ObjectColumn, 175);
    addWidget(m_rows);
    addWidget(makeDetails());
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setSizes({600, 400});

    connect(m_rows, &QTreeWidget::itemExpanded, this, &ProblemsPanel::unfold);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, &ProblemsPanel::choose);
    connect(m_rows, &QTreeWidget::itemClicked, this, &ProblemsPanel::choose);
    connect(m_accept, &QPushButton::clicked, this,
            [this] { emit acceptRequested(findingsOf(m_rows->currentItem()).front()); });
    showDetails({});
}

QWidget* ProblemsPanel::makeDetails()
{
    m_fix->setObjectName("problemFix");
    m_fix->setColour(toneColour(Tone::Good));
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
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(details);
    return scroller;
}

void ProblemsPanel::setPrefab(const SharedPrefab& prefab)
{
    m_rows->clear();
    m_prefab = prefab;
    for (const auto run : foldRepeats(prefab->findings))
        m_rows->addTopLevelItem(makeRow(run));
    showDetails({});
}

QTreeWidgetItem* ProblemsPanel::makeRow(std::span<const Finding> findings) const
{
    const Finding& first = findings.front();
    QString subject = first.object ? toQt(m_prefab->objects[*first.object].node) : tr("Whole file");
    if (findings.size() > 1)
        subject = tr("%L1 times").arg(findings.size());
    auto* row = new QTreeWidgetItem({subject, messageOf(findings)});
    row->setIcon(ObjectColumn, severityIcon(first.severity));
    row->setToolTip(ObjectColumn, plainToolTip(subject));
    row->setData(ObjectColumn, FirstRole, qlonglong{&first - m_prefab->findings.data()});
    row->setData(ObjectColumn, CountRole, qulonglong{findings.size()});
    if (findings.size() > 1)
        row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    return row;
}

std::span<const Finding> ProblemsPanel::findingsOf(const QTreeWidgetItem* row) const
{
    if (!row)
        return {};
    return std::span(m_prefab->findings)
        .subspan(row->data(ObjectColumn, FirstRole).toULongLong(), row->data(ObjectColumn, CountRole).toULongLong());
}

/// A counted row gets its children only when it is opened, since there may be tens of thousands.
void ProblemsPanel::unfold(QTreeWidgetItem* row)
{
    if (row->childCount() > 0 || findingsOf(row).size() == 1)
        return;
    QList<QTreeWidgetItem*> children;
    for (const Finding& finding : findingsOf(row))
        children.append(makeRow({&finding, 1}));
    row->addChildren(children);
}

void ProblemsPanel::showDetails(std::span<const Finding> findings)
{
    m_accept->setVisible(findings.size() == 1);
    if (findings.empty()) {
        m_rule->setColour(toneColour(Tone::Faint));
        m_rule->setText(m_rows->topLevelItemCount() > 0 ? tr("Choose a problem to see how to fix it.")
                                                        : tr("No problems."));
        m_message->clear();
        m_fix->clear();
        return;
    }
    const Finding& first = findings.front();
    const bool shareFix = std::ranges::all_of(findings, [&](const Finding& other) { return other.fix == first.fix; });
    const QString source = findings.size() == 1 ? toQt(first.source.text()) : QString();
    m_rule->setColour(toneColour(toneOf(first.severity)));
    m_rule->setText(toQt(first.rule));
    m_message->setText(source.isEmpty() ? messageOf(findings) : source + ": " + messageOf(findings));
    m_fix->setText(shareFix ? toQt(first.fix) : tr("Open the row to see each one's fix."));
}

void ProblemsPanel::choose(const QTreeWidgetItem* row)
{
    showDetails(findingsOf(row));
    std::vector<ObjectId> objects;
    for (const Finding& finding : findingsOf(row))
        if (finding.object && (objects.empty() || objects.back() != *finding.object))
            objects.push_back(*finding.object);
    if (row)
        emit objectsChosen(objects);
}

} // namespace pfb::gui
