#include "app/gui/panels/AuditPanel.h"

#include "app/gui/panels/AcceptDialog.h"
#include "app/gui/widgets/FileDialogs.h"
#include "app/report/AuditReport.h"
#include "core/audit/Fault.h"
#include "core/audit/Regions.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QTabWidget>

namespace pfb::gui {
namespace {

/// Half the region's mean width, so that it passes through a narrow gap.
double probeSizeFor(const Finding& region)
{
    return std::clamp(region.area() / glm::length(region.bounds().size()) / 2, 0.05, 0.5);
}

Cell objectCell(const Object& object, const QIcon& mark = {})
{
    return {.text = toQt(object.name), .icon = mark, .toolTip = toQt(object.path)};
}

const Finding& findingAt(const AuditResult& result, const Row& row)
{
    const Fold& fold = result.rows[row.index];
    return result.report.findings[row.child ? fold.symptoms[*row.child] : fold.lead];
}

Cell placeCell(const SharedAuditResult& result, const Row& row, int column)
{
    const Finding& finding = findingAt(*result, row);
    const QIcon mark = faultOf(finding) ? swatch(colourOf(finding)) : severityIcon(finding.severity);
    const AuditRow& whole = result->rows[row.index];
    const bool isGroup = whole.isGroup && !row.child;
    const Tone tone = finding.excuse.empty() ? Tone::Plain : Tone::Faint;
    if (column == 0) {
        Cell cell = finding.object ? objectCell(result->prefab->objects[*finding.object], mark)
                                   : Cell{AuditPanel::tr("Whole file"), mark};
        cell.text += isGroup ? QString(" ×%L1").arg(whole.symptoms.size()) : "";
        cell.tone = tone;
        return cell;
    }
    if (column == 1)
        return {.text = toQt(faultOf(finding) ? finding.detail : finding.rule),
                .tone = finding.severity == Severity::Error ? Tone::Bad : tone,
                .toolTip = toQt(finding.message + ' ' + finding.fix)};
    double area = isGroup ? 0 : finding.area();
    for (const std::size_t place : isGroup ? std::span(whole.symptoms) : std::span<const std::size_t>())
        area += result->report.findings[place].area();
    return {.text = finding.surface.empty() ? QString() : toQt(areaText(area)), .tone = tone, .isNumber = true};
}

Cell fitCell(const SharedAuditResult& result, const Row& row, int column)
{
    const Fit& fit = result->fits[row.index];
    if (column == 0)
        return objectCell(result->prefab->objects[fit.object]);
    return {.text = AuditPanel::tr("%L1 m").arg(column == 1 ? fit.uncovered : fit.excess, 0, 'f', 3), .isNumber = true};
}

} // namespace

AuditPanel::AuditPanel(Session& session)
    : m_session(session), m_auditor(session.auditor), m_summary(new PlainLabel), m_excused(new QCheckBox),
      m_tabs(new QTabWidget),
      m_places(new RowView("auditPlaces", tr("Places"), {tr("Object"), tr("Fault"), tr("Area")})),
      m_fits(new RowView("auditFits", tr("Fit"), {tr("Object"), tr("Uncovered"), tr("Excess")})),
      m_probe(new QPushButton(tr("Drop a Probe"))), m_accept(new QPushButton(tr("Accept…"))),
      m_export(new QPushButton(tr("Export…")))
{
    layOut();
    connect(&m_auditor, &Auditor::changed, this, &AuditPanel::showResult);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { setActive(m_auditor.view() != AuditView::Off); });
    connect(m_places, &RowView::chosen, this, &AuditPanel::showPlace);
    connect(m_fits, &RowView::chosen, this,
            [this](const Row& row) { m_session.focus({m_auditor.result()->fits[row.index].object}); });
    connect(m_excused, &QCheckBox::clicked, &m_auditor, &Auditor::setShowingExcused);
    connect(m_probe, &QPushButton::clicked, this, &AuditPanel::dropProbe);
    connect(m_accept, &QPushButton::clicked, this, [this] {
        const SharedAuditResult result = m_auditor.result();
        acceptFinding(this, m_session, findingAt(*result, *m_places->currentRow()), result->report.findings);
    });
    connect(&m_auditor, &Auditor::progressed, this,
            [this](int percent) { m_summary->setText(tr("Measuring… %1%").arg(percent), Tone::Faint); });
    connect(m_export, &QPushButton::clicked, this, &AuditPanel::exportCsv);
    showResult();
}

void AuditPanel::setActive(bool isActive)
{
    const AuditView page = m_tabs->currentWidget() == m_fits ? AuditView::Fit : AuditView::Places;
    m_auditor.setView(isActive ? page : AuditView::Off);
}

void AuditPanel::turnTo(AuditView view)
{
    m_tabs->setCurrentWidget(view == AuditView::Fit ? m_fits : m_places);
}

QFormLayout* AuditPanel::makeForm()
{
    auto* form = new QFormLayout;
    form->setContentsMargins(10, 2, 10, 10);
    form->setHorizontalSpacing(6);
    form->setVerticalSpacing(4);
    const auto addField = [&](const QString& label, NumberBox* box, double AuditSettings::* setting) {
        form->addRow(label, box);
        box->present(m_auditor.settings().*setting);
        connect(&m_auditor, &Auditor::changed, box,
                [this, box, setting] { box->present(m_auditor.settings().*setting); });
        box->onEdited([this, setting](std::optional<double> value) {
            AuditSettings settings = m_auditor.settings();
            settings.*setting = *value;
            m_auditor.setSettings(settings);
        });
    };
    addField(tr("Tolerance"), new NumberBox("tolerance", 0.01, 10, 0.01, tr("m")), &AuditSettings::tolerance);
    addField(tr("Steepest floor"), new NumberBox("slope", 1, 89, 5, tr("°")), &AuditSettings::slope);
    addField(tr("Cell size"), new NumberBox("cell", 0.02, 10, 0.02, tr("m")), &AuditSettings::cell);
    addField(tr("Least area"), new NumberBox("leastArea", 0, 1000, 0.05, tr("m²")), &AuditSettings::leastArea);
    return form;
}

void AuditPanel::layOut()
{
    m_summary->setObjectName("auditSummary");
    m_summary->setContentsMargins(10, 0, 10, 8);
    m_excused->setObjectName("auditExcused");
    m_excused->setStyleSheet("QCheckBox { margin: 8px 10px 0 10px; }");
    m_probe->setObjectName("auditProbe");
    m_accept->setObjectName("auditAccept");
    m_export->setObjectName("auditExport");
    m_export->setToolTip(tr("Save the places as CSV"));
    m_places->fitColumns();
    m_fits->fitColumns();
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_places, tr("Places"));
    m_tabs->addTab(m_fits, tr("Fit"));
    setFocusProxy(m_tabs);

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 8, 10, 8);
    buttons->setSpacing(8);
    buttons->addWidget(m_probe);
    buttons->addWidget(m_accept);
    buttons->addWidget(m_export);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeForm());
    layout->addWidget(m_summary);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_excused);
    layout->addLayout(buttons);
}

void AuditPanel::showResult()
{
    const SharedAuditResult result = m_auditor.result();
    m_probe->setEnabled(false);
    m_accept->setEnabled(false);
    m_export->setEnabled(result != nullptr);
    const std::size_t all = result ? result->rows.size() : 0;
    const std::size_t minded = result ? result->mindedRows : 0;
    m_places->setRows({m_auditor.showsExcused() ? all : minded, std::bind_front(placeCell, result),
                       [result](std::size_t index) { return result->rows[index].symptoms.size(); }});
    m_excused->setVisible(all > minded);
    m_excused->setText(tr("Show what the player will not mind"));
    m_excused->setToolTip(result ? toQt(excusedText(result->report.findings)) : "");
    m_fits->setRows({result ? result->fits.size() : 0, std::bind_front(fitCell, result)});
    if (result)
        m_summary->setText(toQt(auditVerdict(result->report)), toneOf(Tally(result->report)));
    else
        m_summary->setText(m_auditor.isWorking() ? tr("Measuring…") : tr("Open a prefab to audit it."), Tone::Faint);
}

void AuditPanel::showPlace(const Row& row)
{
    const Finding& finding = findingAt(*m_auditor.result(), row);
    m_probe->setEnabled(finding.rule == rules::hole.id || finding.rule == rules::invisible.id);
    m_accept->setEnabled(true);
    m_session.focus({std::from_range, finding.object},
                    finding.surface.empty() ? std::vector<Bounds>() : std::vector{finding.bounds()});
}

void AuditPanel::dropProbe()
{
    const Finding& region = findingAt(*m_auditor.result(), *m_places->currentRow());
    DropSettings settings = m_session.player.settings();
    settings.probe = ProbeKind::Ball;
    settings.probeSize = probeSizeFor(region);
    // A floor may be modelled in layers, as grass on soil. Once it is mended, the probe must not start inside it.
    constexpr double thickestLayers = 0.5; // m
    glm::dvec3 point = region.position.value();
    const Bounds above{point, point + worldUp * thickestLayers};
    for (const Finding& other : m_auditor.result()->report.findings)
        if (other.rule == region.rule && other.object == region.object && other.bounds().touches(above))
            point.y = std::clamp(other.position->y, point.y, above.max.y);
    m_session.player.dropProbeAt(point, settings);
}

void AuditPanel::exportCsv()
{
    const SharedAuditResult result = m_auditor.result();
    const std::filesystem::path& file = result->prefab->file;
    m_session.succeeded(saveAs(this, std::filesystem::path(file).replace_extension(".csv"),
                               auditCsvHeader() + auditCsvRows(fileReport(file, *result->prefab, result->report)),
                               m_session.document.files()));
}

} // namespace pfb::gui
