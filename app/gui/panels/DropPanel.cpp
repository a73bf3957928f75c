#include "app/gui/panels/DropPanel.h"

#include "app/gui/panels/AcceptDialog.h"
#include "app/gui/panels/DropForm.h"
#include "app/gui/panels/Timeline.h"
#include "app/report/DropReport.h"

#include <QHeaderView>
#include <QPushButton>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

enum Column { ObjectColumn, ResultColumn, TimeColumn };

QIcon verdictIcon(const BodyResult& body)
{
    if (body.fails)
        return glyph("warning", Tone::Bad);
    return body.verdict == Verdict::Resting ? glyph("passed", Tone::Good) : glyph("note", Tone::Note);
}

/// A failure's moment is when it went wrong.
double momentOf(const BodyResult& body)
{
    if (body.beganInside)
        return 0;
    if (body.fellThrough)
        return body.fellThrough->time;
    return body.left ? body.left->time : body.time;
}

double momentOf(const Finding& finding, const Recording& recording)
{
    const auto body = std::ranges::find_if(recording.bodies, [&](const BodyResult& other) {
        return other.object == finding.object || (other.fellThrough && other.fellThrough->position == finding.position);
    });
    return body == recording.bodies.end() ? recording.duration : momentOf(*body);
}

} // namespace

DropPanel::DropPanel(Session& session)
    : m_session(session), m_summary(new PlainLabel), m_notes(new PlainLabel),
      m_rows(new RowView("dropRows", tr("Drop results"), {{}, {}, {}})), m_details(new PlainLabel),
      m_accept(new QPushButton(tr("Accept, with a reason…")))
{
    m_summary->setObjectName("dropSummary");
    m_summary->setContentsMargins(10, 0, 10, 8);
    m_notes->setContentsMargins(10, 0, 10, 8);
    m_details->setContentsMargins(0, 8, 0, 0);
    m_accept->setObjectName("dropAccept");
    m_rows->fitColumns();
    m_rows->header()->setSectionResizeMode(ResultColumn, QHeaderView::Stretch);

    auto* form = new DropForm(session.player);
    setFocusProxy(form);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(form);
    layout->addWidget(new Timeline(session.player));
    layout->addWidget(m_summary);
    layout->addWidget(m_notes);
    layout->addWidget(m_rows, 1);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(10, 0, 10, 6);
    foot->setSpacing(8);
    foot->addWidget(m_details);
    foot->addWidget(m_accept);
    layout->addLayout(foot);

    connect(form, &DropForm::pointWanted, this, &DropPanel::pointWanted);
    connect(&session.player, &DropPlayer::recordingChanged, this, &DropPanel::showRecording);
    connect(&session.player, &DropPlayer::progressed, this,
            [this](int percent) { m_summary->setText(tr("Simulating… %1%").arg(percent), Tone::Faint); });
    connect(m_accept, &QPushButton::clicked, this, [this] {
        acceptFinding(this, m_session, *m_entries[m_rows->currentRow()->index].finding, m_report.findings);
    });
    connect(m_rows, &RowView::chosen, this, [this](const Row& row) { choose(m_entries[row.index]); });
    showRecording();
}

void DropPanel::showRecording()
{
    m_rows->setRows({});
    m_entries.clear();
    m_recording = m_session.player.recording();
    m_report = m_session.player.report();
    m_details->hide();
    m_accept->hide();
    m_notes->setVisible(m_recording && !m_recording->notes.empty());
    if (!m_recording)
        return m_summary->setText(tr("Press Drop to test the collision."), Tone::Faint);

    const Tally tally(m_report);
    m_summary->setText(toQt(dropVerdict(*m_recording, tally)), toneOf(tally));
    QStringList notes;
    for (const std::string& note : m_recording->notes)
        notes.append(toQt(note));
    m_notes->setText(notes.join(' '), Tone::Faint);

    for (const BodyResult& body : m_recording->bodies)
        m_entries.push_back({.object = body.object, .time = momentOf(body), .body = &body});
    std::ranges::stable_partition(m_entries, [](const Entry& entry) { return entry.body->fails; });
    m_entries.insert_range(m_entries.begin(), m_report.findings | std::views::transform([this](const Finding& finding) {
                                                  return Entry{.object = finding.object,
                                                               .time = momentOf(finding, *m_recording),
                                                               .finding = &finding};
                                              }));
    for (const SensorEvent& event : m_recording->events)
        m_entries.push_back({.object = event.object, .time = event.time, .event = &event});
    m_rows->setRows({m_entries.size(), std::bind_front(&DropPanel::cellOf, this)});
}

/// Frames widely, since what the body met, or missed, matters as much as the body.
void DropPanel::choose(const Entry& entry)
{
    m_session.player.seek(entry.time);
    m_details->setVisible(entry.finding != nullptr);
    m_accept->setVisible(entry.finding != nullptr);
    const std::vector<ObjectId> objects(std::from_range, entry.object);
    if (entry.finding) {
        m_details->setText(toQt(entry.finding->message + ' ' + entry.finding->fix));
        const auto place = entry.finding->position;
        return m_session.focus(objects, place ? std::vector{Bounds{*place, *place}.grown(3)} : std::vector<Bounds>());
    }
    const Content content = m_session.content();
    std::vector<Bounds> boxes = focusBoxes({content.prefab, content.motions, objects});
    for (Bounds& box : boxes)
        box = box.grown(2 * glm::length(box.size()));
    m_session.focus(objects, boxes);
}

Cell DropPanel::cellOf(const Row& row, int column) const
{
    const Prefab& scene = *m_recording->setup.scene;
    const Entry& entry = m_entries[row.index];
    if (column == TimeColumn)
        return {.text = tr("%L1 s").arg(entry.time, 0, 'f', 2), .tone = Tone::Faint, .isNumber = true};
    if (entry.finding && column == ObjectColumn)
        return {entry.object ? toQt(scene.objects[*entry.object].name) : tr("Whole file"),
                severityIcon(entry.finding->severity)};
    if (entry.finding)
        return {.text = toQt(entry.finding->rule).replace('-', ' '), .toolTip = toQt(entry.finding->message)};
    const Object& object = scene.objects[entry.object.value()];
    if (column == ObjectColumn)
        return {.text = toQt(object.name),
                .icon = entry.body ? verdictIcon(*entry.body) : objectIcon(scene, scene.objects[entry.event->field]),
                .toolTip = toQt(object.path)};
    if (entry.body)
        return {.text = toQt(outcomeText(*entry.body)), .toolTip = toQt(verdictDetail(scene, *entry.body))};
    const QString crossing = entry.event->crossing == Crossing::Enter ? tr("enters %1") : tr("leaves %1");
    return {crossing.arg(toQt(scene.objects[entry.event->field].name))};
}

} // namespace pfb::gui
