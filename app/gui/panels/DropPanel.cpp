#include "app/gui/panels/DropPanel.h"

#include "app/gui/panels/DropForm.h"
#include "app/gui/panels/Timeline.h"
#include "app/report/DropReport.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

enum Column { ObjectColumn, ResultColumn, TimeColumn };

QIcon verdictIcon(const BodyResult& body)
{
    if (body.fails())
        return glyph("error", Tone::Bad);
    return body.verdict == Verdict::Resting ? glyph("passed", Tone::Good) : glyph("note", Tone::Note);
}

/// A failure's moment is when it went wrong.
double momentOf(const BodyResult& body)
{
    if (body.beganInside)
        return 0;
    return body.left ? body.left->time : body.time;
}

} // namespace

DropPanel::DropPanel(Session& session)
    : m_session(session), m_summary(new PlainLabel), m_notes(new PlainLabel),
      m_rows(new RowView("dropRows", tr("Drop results"), {{}, {}, {}}))
{
    m_summary->setObjectName("dropSummary");
    m_summary->setContentsMargins(10, 0, 10, 8);
    m_notes->setContentsMargins(10, 0, 10, 8);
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

    connect(form, &DropForm::pointWanted, this, &DropPanel::pointWanted);
    connect(&session.player, &DropPlayer::recordingChanged, this, &DropPanel::showRecording);
    connect(m_rows, &RowView::chosen, this, [this](const Row& row) { choose(m_entries[row.index]); });
    showRecording();
}

void DropPanel::showRecording()
{
    m_rows->setRows({});
    m_entries.clear();
    m_recording = m_session.player.recording();
    m_notes->setVisible(m_recording && !m_recording->notes.empty());
    if (!m_recording)
        return m_summary->setText(tr("Press Drop to test the collision."), Tone::Faint);

    m_summary->setText(toQt(dropSummary(*m_recording)), m_recording->passed() ? Tone::Good : Tone::Bad);
    QStringList notes;
    for (const std::string& note : m_recording->notes)
        notes.append(toQt(note));
    m_notes->setText(notes.join(' '), Tone::Faint);

    for (const BodyResult& body : m_recording->bodies)
        m_entries.push_back({.object = body.object, .time = momentOf(body), .body = &body});
    std::ranges::stable_partition(m_entries, [](const Entry& entry) { return entry.body->fails(); });
    for (const SensorEvent& event : m_recording->events)
        m_entries.push_back({.object = event.object, .time = event.time, .event = &event});
    m_rows->setRows({m_entries.size(), std::bind_front(&DropPanel::cellOf, this)});
}

/// Frames widely, since what the body met, or missed, matters as much as the body.
void DropPanel::choose(const Entry& entry)
{
    m_session.player.seek(entry.time);
    const Content content = m_session.content();
    std::vector<Bounds> boxes = focusBoxes({content.prefab, content.motions, {entry.object}});
    for (Bounds& box : boxes)
        box = box.grown(2 * glm::length(box.size()));
    m_session.focus({entry.object}, boxes);
}

Cell DropPanel::cellOf(const Row& row, int column) const
{
    const Prefab& scene = *m_recording->stage.scene;
    const Entry& entry = m_entries[row.index];
    const Object& object = scene.objects[entry.object];
    if (column == TimeColumn)
        return {.text = tr("%L1 s").arg(entry.time, 0, 'f', 2), .tone = Tone::Faint, .isNumber = true};
    if (column == ObjectColumn)
        return {.text = toQt(object.name),
                .icon = entry.body ? verdictIcon(*entry.body) : objectIcon(scene, scene.objects[entry.event->field]),
                .toolTip = toQt(object.path)};
    if (entry.body)
        return {.text = toQt(verdictText(*entry.body)), .toolTip = toQt(verdictDetail(scene, *entry.body))};
    const QString crossing = entry.event->crossing == Crossing::Enter ? tr("enters %1") : tr("leaves %1");
    return {crossing.arg(toQt(scene.objects[entry.event->field].name))};
}

} // namespace pfb::gui
