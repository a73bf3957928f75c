#include "app/gui/PropertyPanel.h"

#include "app/gui/Theme.h"

#include <QHeaderView>

namespace pfb::gui {

PropertyPanel::PropertyPanel(QWidget* parent) : QTableWidget(0, 2, parent)
{
    setAccessibleName(tr("Properties"));
    setShowGrid(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    horizontalHeader()->resizeSection(0, fontMetrics().averageCharWidth() * 13);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 7);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents);
}

QTableWidgetItem* PropertyPanel::setCell(int column, const QString& text)
{
    auto* item = new QTableWidgetItem(text);
    item->setToolTip(plainToolTip(text));
    setItem(rowCount() - 1, column, item);
    return item;
}

void PropertyPanel::setDescription(const Description& description)
{
    setRowCount(0);
    QFont titleFont = font();
    titleFont.setWeight(QFont::DemiBold);
    for (const Section& section : description) {
        insertRow(rowCount());
        setSpan(rowCount() - 1, 0, 1, 2);
        QTableWidgetItem* title = setCell(0, section.title);
        title->setFont(titleFont);
        title->setFlags(Qt::ItemIsEnabled);
        title->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
        title->setSizeHint({0, fontMetrics().height() * 2});

        for (const Fact& fact : section.facts) {
            insertRow(rowCount());
            setCell(0, fact.name)->setForeground(toneColour(Tone::Faint));
            QTableWidgetItem* value = setCell(1, fact.value);
            if (fact.swatch.isValid())
                value->setIcon(icon("swatch", fact.swatch));
        }
    }
    resizeRowsToContents();
}

} // namespace pfb::gui
