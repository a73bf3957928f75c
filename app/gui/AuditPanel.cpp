#include "app/gui/AuditPanel.h"

#include "app/gui/Theme.h"
#include "app/report/AuditReport.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeWidget>

namespace pfb::gui {
namespace {

QTreeWidget* makeTable(const char* id, const QStringList& titles)
{
    auto* table = new QTreeWidget;
    table->setObjectName(id);
    table->setHeaderLabels(titles);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

QTreeWidgetItem* addRow(QTreeWidget& table, const Object& object, const QString& second, const QString& third)
{
    auto* row = new QTreeWidgetItem(&table, {toQt(object.name), second, third});
    row->setToolTip(0, plainToolTip(toQt(object.path)));
    row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    return row;
}

Bounds boundsOf(const Region& region)
{
    Bounds bounds;
    for (const Quad& patch : region.patches)
        bounds.add(patch.bounds());
    return bounds;
}

/// Half the region's mean width, so that it passes through a narrow gap.
double probeSizeFor(const Region& region)
{
    return std::clamp(region.area / glm::length(boundsOf(region).size()) / 2, 0.05, 0.5);
}

} // namespace

AuditPanel::AuditPanel(QWidget* parent)
    : QWidget(parent), m_tolerance(new NumberBox("tolerance", 0.01, 10, 0.01, tr("m"))),
      m_slope(new NumberBox("slope", 1, 89, 5, tr("°"))), m_cell(new NumberBox("cell", 0.02, 10, 0.02, tr("m"))),
      m_leastArea(new NumberBox("leastArea", 0, 1000, 0.05, tr("m²"))), m_summary(new PlainLabel),
      m_tabs(new QTabWidget), m_places(makeTable("auditPlaces", {tr("Object"), tr("Fault"), tr("m²")})),
      m_fits(makeTable("auditFits", {tr("Object"), tr("Uncovered"), tr("Excess")})),
      m_probe(new QPushButton(tr("Drop a Probe"))), m_export(new QPushButton(tr("Export CSV…")))
{
    layOut();
    for (NumberBox* box : {m_tolerance, m_slope, m_cell, m_leastArea})
        connect(box, &NumberBox::valueChanged, this, &AuditPanel::refresh);
    connect(&m_auditor, &Auditor::changed, this, &AuditPanel::showResult);
    connect(m_tabs, &QTabWidget::currentChanged, this, &AuditPanel::lookChanged);
    connect(m_places, &QTreeWidget::currentItemChanged, this, &AuditPanel::showPlace);
    connect(m_fits, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* row) {
        if (row && result())
            emit placeChosen(result()->audit.fits.at(static_cast<std::size_t>(m_fits->indexOfTopLevelItem(row))).object,
                             {});
    });
    connect(m_probe, &QPushButton::clicked, this, [this] {
        if (const Region* region = currentRegion())
            emit probeWanted(glm::dvec3(region->position), probeSizeFor(*region));
    });
    connect(m_export, &QPushButton::clicked, this, &AuditPanel::exportWanted);
    showResult();
}

void AuditPanel::layOut()
{
    m_summary->setObjectName("auditSummary");
    m_summary->setContentsMargins(10, 0, 10, 8);
    m_probe->setObjectName("auditProbe");
    m_tabs->setObjectName("auditTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_places, tr("Places"));
    m_tabs->addTab(m_fits, tr("Fit"));

    auto* form = new QFormLayout;
    form->setContentsMargins(10, 2, 10, 10);
    form->setSpacing(6);
    form->addRow(tr("Tolerance"), m_tolerance);
    form->addRow(tr("Steepest floor"), m_slope);
    form->addRow(tr("Cell size"), m_cell);
    form->addRow(tr("Least area"), m_leastArea);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 8, 10, 8);
    buttons->setSpacing(8);
    buttons->addWidget(m_probe);
    buttons->addWidget(m_export);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(form);
    layout->addWidget(m_summary);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(buttons);
}

bool AuditPanel::showsFit() const
{
    return m_tabs->currentWidget() == m_fits;
}

void AuditPanel::setPrefab(const SharedPrefab& prefab)
{
    m_prefab = nullptr; // Nothing is measured until all four settings are in.
    const AuditSettings settings = auditSettingsOf(*prefab);
    m_tolerance->setValue(settings.tolerance);
    m_slope->setValue(settings.slope);
    m_cell->setValue(settings.cell);
    m_leastArea->setValue(settings.leastArea);
    m_prefab = prefab;
    refresh();
}

void AuditPanel::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) == isActive)
        return;
    if (m_auditor.result())
        emit lookChanged();
    else
        refresh();
}

void AuditPanel::refresh()
{
    if (m_isActive && m_prefab)
        m_auditor.start(m_prefab, {m_tolerance->value(), m_slope->value(), m_cell->value(), m_leastArea->value()});
    else
        m_auditor.clear();
}

void AuditPanel::showResult()
{
    const SharedAuditResult& measured = m_auditor.result();
    m_places->clear();
    m_fits->clear();
    m_probe->setEnabled(false);
    m_export->setEnabled(measured != nullptr);
    if (measured) {
        const std::vector<Object>& objects = measured->prefab->objects;
        const auto metres = [](double length) { return tr("%1 m").arg(length, 0, 'f', 3); };
        for (const Region& region : measured->audit.regions)
            addRow(*m_places, objects[region.object], toQt(faultText(region.fault, region.severity)),
                   QString::number(region.area, 'f', 2))
                ->setIcon(0, icon("swatch", faultColour(region.fault, region.severity)));
        for (const Fit& fit : measured->audit.fits)
            addRow(*m_fits, objects[fit.object], metres(fit.uncovered), metres(fit.excess));
        m_summary->setText(toQt(auditSummary(measured->audit)));
        m_summary->setColour(toneColour(measured->audit.passed() ? Tone::Plain : Tone::Bad));
    } else {
        m_summary->setText(isWorking() ? tr("Measuring…") : tr("Open a prefab to audit it."));
        m_summary->setColour(toneColour(Tone::Faint));
    }
    emit lookChanged();
}

void AuditPanel::showPlace()
{
    const Region* region = currentRegion();
    m_probe->setEnabled(region && (region->fault == Fault::Hole || region->fault == Fault::Invisible));
    if (!region)
        return;
    emit placeChosen(region->object, boundsOf(*region));
}

const Region* AuditPanel::currentRegion() const
{
    const int row = m_places->indexOfTopLevelItem(m_places->currentItem());
    return row >= 0 && result() ? &result()->audit.regions.at(static_cast<std::size_t>(row)) : nullptr;
}

} // namespace pfb::gui
