#include "app/gui/DropPanel.h"

#include "app/gui/Theme.h"
#include "app/report/DropReport.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

enum Column { ObjectColumn, ResultColumn, TimeColumn };

QTreeWidgetItem* makeRow(const Prefab& scene, ObjectId object, const QString& result, double time, const QIcon& mark)
{
    auto* row =
        new QTreeWidgetItem({toQt(scene.objects[object].name), result, DropPanel::tr("%1 s").arg(time, 0, 'f', 2)});
    row->setIcon(ObjectColumn, mark);
    row->setData(ObjectColumn, Qt::UserRole, object);
    row->setData(TimeColumn, Qt::UserRole, time);
    row->setToolTip(ObjectColumn, plainToolTip(toQt(scene.objects[object].path)));
    row->setToolTip(ResultColumn, plainToolTip(result));
    row->setForeground(TimeColumn, toneColour(Tone::Faint));
    return row;
}

QIcon verdictIcon(const BodyResult& body)
{
    if (body.fails())
        return icon("error", Tone::Bad);
    return body.verdict == Verdict::Resting ? icon("passed", Tone::Good) : icon("note", Tone::Note);
}

/// A failure's moment is when it went wrong.
QTreeWidgetItem* makeBodyRow(const Prefab& scene, const BodyResult& body)
{
    double time = body.left ? body.left->time : body.time;
    if (body.beganInside)
        time = 0;
    QTreeWidgetItem* row = makeRow(scene, body.object, toQt(verdictText(body)), time, verdictIcon(body));
    if (const std::string detail = verdictDetail(scene, body); !detail.empty())
        row->setToolTip(ResultColumn, plainToolTip(toQt(detail)));
    return row;
}

/// Failures first.
QList<QTreeWidgetItem*> makeRows(const Recording& recording)
{
    const Prefab& scene = *recording.stage.scene;
    QList<QTreeWidgetItem*> rows;
    for (const bool failures : {true, false})
        for (const BodyResult& body : recording.bodies)
            if (body.fails() == failures)
                rows.append(makeBodyRow(scene, body));
    for (const SensorEvent& event : recording.events) {
        const Object& field = scene.objects[event.field];
        const QString action =
            event.crossing == Crossing::Enter ? DropPanel::tr("enters %1") : DropPanel::tr("leaves %1");
        rows.append(makeRow(scene, event.object, action.arg(toQt(field.name)), event.time, objectIcon(scene, field)));
    }
    return rows;
}

} // namespace

DropPanel::DropPanel(const QList<QWidget*>& controls, QWidget* parent)
    : QWidget(parent), m_summary(new PlainLabel), m_notes(new PlainLabel), m_rows(new QTreeWidget)
{
    m_summary->setObjectName("dropSummary");
    m_summary->setContentsMargins(10, 0, 10, 8);
    m_notes->setContentsMargins(10, 0, 10, 8);
    m_notes->setColour(toneColour(Tone::Faint));
    m_rows->setAccessibleName(tr("Drop results"));
    m_rows->setObjectName("dropRows");
    m_rows->setColumnCount(3);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_rows->header()->setSectionResizeMode(TimeColumn, QHeaderView::ResizeToContents);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* control : controls)
        layout->addWidget(control);
    layout->addWidget(m_summary);
    layout->addWidget(m_notes);
    layout->addWidget(m_rows, 1);

    connect(m_rows, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row)
            emit objectChosen(row->data(ObjectColumn, Qt::UserRole).value<ObjectId>(),
                              row->data(TimeColumn, Qt::UserRole).toDouble());
    });
    setRecording(nullptr);
}

void DropPanel::setRecording(const SharedRecording& recording)
{
    m_rows->clear();
    m_notes->setVisible(recording && !recording->notes.empty());
    if (!recording) {
        m_summary->setText(tr("Press Drop to test the collision."));
        m_summary->setColour(toneColour(Tone::Faint));
        return;
    }
    m_summary->setText(toQt(dropSummary(*recording)));
    m_summary->setColour(toneColour(recording->passed() ? Tone::Good : Tone::Bad));
    QStringList notes;
    for (const std::string& note : recording->notes)
        notes.append(toQt(note));
    m_notes->setText(notes.join(' '));
    m_rows->addTopLevelItems(makeRows(*recording));
}

} // namespace pfb::gui
