#include "app/gui/panels/PropertyPanel.h"

#include "app/gui/panels/Summary.h"

#include <QHeaderView>

namespace pfb::gui {

constexpr int rowPadding = 6;

PropertyPanel::PropertyPanel(const Session& session) : m_session(session), m_model(new RowModel({{}, {}}, this))
{
    setModel(m_model);
    setAccessibleName(tr("Properties"));
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 14);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + rowPadding);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents);

    connect(&session.selection, &Selection::changed, this, &PropertyPanel::showSelection);
    connect(&session, &Session::prefabChanged, this, [this] {
        m_summary = summaryOf(*m_session.document.prefab(), *m_session.document.checked()->config);
        showSelection();
    });
}

/// A value that wraps gets the same room above and below as one that does not.
int PropertyPanel::sizeHintForRow(int row) const
{
    return QTableView::sizeHintForRow(row) + (columnSpan(row, 0) > 1 ? 0 : rowPadding);
}

void PropertyPanel::showSelection()
{
    const std::vector<ObjectId>& objects = m_session.selection.objects();
    if (objects.empty())
        setDescription(m_summary);
    else if (objects.size() == 1)
        setDescription(describeObject(m_session.scene(), objects.front()));
    else
        setDescription(summaryOf(m_session.scene(), objects));
}

void PropertyPanel::setDescription(const Description& description)
{
    std::vector<std::array<Cell, 2>> cells;
    for (const Section& section : description) {
        if (!section.facts.empty())
            cells.push_back({Cell{.text = section.title, .isHeading = true}});
        for (const Fact& fact : section.facts)
            cells.push_back({Cell{.text = fact.name, .tone = Tone::Faint}, Cell{fact.value, fact.icon}});
    }
    clearSpans();
    m_model->setRows({cells.size(), [cells](const Row& row, int column) { return cells[row.index].at(column); }});
    for (int row = 0; row < std::ssize(cells); ++row)
        if (cells[row].front().isHeading)
            setSpan(row, 0, 1, 2);
    resizeRowsToContents();
}

} // namespace pfb::gui
