#include "app/gui/panels/WalkPanel.h"

#include "app/gui/panels/AcceptDialog.h"
#include "app/gui/widgets/NumberBox.h"
#include "app/gui/widgets/PlainLabel.h"
#include "app/report/WalkReport.h"
#include "core/model/Text.h"
#include "viewer/scene/TestLooks.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>
#include <QTabWidget>

#include <ranges>

namespace pfb::gui {

namespace {

/// "Start blocked"
QString inWords(const std::string& rule)
{
    const QString words = toQt(rule).replace('-', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

Cell faultCell(const SharedWalkResult& result, const Row& row, int column)
{
    const Finding& finding = result->report.findings[row.index];
    const QString toolTip = toQt(finding.message);
    if (column == 1)
        return {.text = finding.detail.empty() ? inWords(finding.rule) : toQt(finding.detail),
                .tone = finding.severity == Severity::Error ? Tone::Bad : Tone::Plain,
                .toolTip = toolTip};
    return {.text = finding.object ? toQt(result->checked->prefab->objects[*finding.object].name)
                                   : WalkPanel::tr("Whole file"),
            .icon = finding.surface.empty() ? severityIcon(finding.severity) : swatch(colourOf(finding)),
            .toolTip = toolTip};
}

Cell targetCell(const SharedWalkResult& result, const Row& row, int column)
{
    const walk::Target& target = result->walk.targets[row.index];
    const Prefab& prefab = *result->checked->prefab;
    const Object& object = prefab.objects[target.object.value()];
    if (column == 0)
        return {.text = toQt(object.name), .icon = objectIcon(prefab, object), .toolTip = toQt(object.path)};
    return {.text = target.isReached ? WalkPanel::tr("Reached") : WalkPanel::tr("Not reached"),
            .tone = target.isReached ? Tone::Good : Tone::Warning};
}

/// The place, with the last of the way to it.
Bounds surroundingsOf(const glm::dvec3& position, const std::vector<glm::dvec3>& path, const Player& player)
{
    Bounds bounds = Bounds{position, position}.grown(player.height);
    for (const glm::dvec3& point : path)
        if (glm::distance(point, position) < 4 * player.height)
            bounds.add(point);
    return bounds;
}

} // namespace

WalkPanel::WalkPanel(Session& session)
    : m_session(session), m_walker(session.walker), m_summary(new PlainLabel), m_verdict(new PlainLabel),
      m_tabs(new QTabWidget), m_faults(new RowView("walkFaults", tr("Faults"), {tr("Object"), tr("Fault")})),
      m_targets(new RowView("walkTargets", tr("Targets"), {tr("Marker or sensor"), tr("Result")})),
      m_explanation(new PlainLabel), m_play(new QPushButton(tr("Play"))), m_accept(new QPushButton(tr("Accept…")))
{
    layOut();
    connect(&m_walker, &Walker::changed, this, &WalkPanel::showResult);
    connect(&m_walker, &Walker::progressed, this,
            [this](int percent) { m_summary->setText(tr("Walking… %1%").arg(percent), Tone::Faint); });
    connect(m_faults, &RowView::chosen, this, &WalkPanel::showFault);
    connect(m_targets, &RowView::chosen, this, &WalkPanel::showTarget);
    connect(m_play, &QPushButton::clicked, this, &WalkPanel::playWanted);
    connect(m_accept, &QPushButton::clicked, this, [this] {
        const SharedWalkResult result = m_walker.result();
        acceptFinding(this, m_session, result->report.findings[m_faults->currentRow()->index], result->report.findings);
    });
    showResult();
}

QGridLayout* WalkPanel::makeForm()
{
    auto* form = new QGridLayout;
    form->setContentsMargins(10, 2, 10, 10);
    form->setHorizontalSpacing(6);
    form->setVerticalSpacing(4);
    for (const auto& [index, measure] : playerMeasures | std::views::enumerate) {
        const bool isAngle = measure.value == &Player::slope;
        auto* box = new NumberBox(formatted("player_{}", measure.key).c_str(), measure.least, measure.most,
                                  isAngle ? 5 : 0.05, isAngle ? tr("°") : tr("m"));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* label = new QLabel(toQt(measure.label));
        label->setBuddy(box);
        form->addWidget(label, static_cast<int>(index % 3), static_cast<int>(index / 3 * 2));
        form->addWidget(box, static_cast<int>(index % 3), static_cast<int>(index / 3 * 2 + 1));
        const auto follow = [this, box, value = measure.value] { box->present(m_walker.player().*value); };
        connect(&m_walker, &Walker::changed, box, follow);
        follow();
        box->onEdited([this, index](std::optional<double> value) {
            PlayerOverrides overrides = m_walker.overrides();
            overrides.measures.at(index) = value;
            m_walker.setOverrides(overrides);
        });
    }
    form->setColumnStretch(1, 1);
    form->setColumnStretch(3, 1);
    return form;
}

void WalkPanel::layOut()
{
    m_summary->setObjectName("walkSummary");
    m_verdict->setObjectName("walkVerdict");
    m_explanation->setObjectName("walkExplanation");
    m_play->setObjectName("walkPlay");
    m_accept->setObjectName("walkAccept");
    m_summary->setContentsMargins(10, 0, 10, 4);
    m_verdict->setContentsMargins(10, 0, 10, 8);
    m_explanation->setContentsMargins(10, 8, 10, 0);
    m_faults->fitColumns();
    m_targets->fitColumns();
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_faults, tr("Faults"));
    m_tabs->addTab(m_targets, tr("Targets"));
    setFocusProxy(m_tabs);

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 8, 10, 8);
    buttons->setSpacing(8);
    buttons->addWidget(m_play);
    buttons->addWidget(m_accept);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeForm());
    layout->addWidget(m_summary);
    layout->addWidget(m_verdict);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_explanation);
    layout->addLayout(buttons);
}

void WalkPanel::showResult()
{
    const SharedWalkResult result = m_walker.result();
    m_play->setEnabled(result && result->walk.survey->isWalked());
    m_accept->setEnabled(false);
    m_explanation->hide();
    m_verdict->setVisible(result != nullptr);
    m_faults->setRows({result ? result->report.findings.size() : 0, std::bind_front(faultCell, result)});
    m_targets->setRows({result ? result->walk.targets.size() : 0, std::bind_front(targetCell, result)});
    if (!result)
        return m_summary->setText(m_walker.isWorking() ? tr("Walking…") : tr("Open a level to walk it."), Tone::Faint);
    m_summary->setText(toQt(walkSummary(*result->walk.survey)));
    m_verdict->setText(toQt(verdictText(Tally(result->report))), toneOf(Tally(result->report)));
}

void WalkPanel::showFault(const Row& row)
{
    const Finding& finding = m_walker.result()->report.findings[row.index];
    m_accept->setEnabled(true);
    m_explanation->setText(toQt(finding.message + ' ' + finding.fix));
    m_explanation->show();
    m_walker.replay(finding);
    m_session.focus({std::from_range, finding.object},
                    finding.position ? std::vector{surroundingsOf(*finding.position, finding.path, m_walker.player())}
                                     : std::vector<Bounds>());
}

void WalkPanel::showTarget(const Row& row)
{
    const walk::Walk& walk = m_walker.result()->walk;
    const walk::Target& target = walk.targets[row.index];
    m_accept->setEnabled(false);
    m_explanation->setVisible(!target.isReached);
    if (!target.isReached)
        m_explanation->setText(tr("It cannot be reached: %1.").arg(toQt(walk::whyNotReached(*walk.survey, target))));
    m_session.focus({std::from_range, target.object}, {surroundingsOf(target.position, {}, m_walker.player())});
}

} // namespace pfb::gui
