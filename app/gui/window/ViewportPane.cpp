#include "app/gui/window/ViewportPane.h"

#include "app/gui/widgets/Banner.h"
#include "app/gui/window/PlayOverlay.h"
#include "app/gui/window/SectionBar.h"
#include "app/report/DiffReport.h"

#include <QTime>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

QString reloadText(const Diff& diff)
{
    QString text = ViewportPane::tr("Reloaded at %1. %2.")
                       .arg(QLocale().toString(QTime::currentTime(), "HH:mm:ss"), toQt(diffSummary(diff)));
    if (!diff.newFindings.empty() || !diff.fixedFindings.empty())
        text +=
            ' ' +
            ViewportPane::tr("Problems: %1 new, %2 fixed.").arg(diff.newFindings.size()).arg(diff.fixedFindings.size());
    return text;
}

} // namespace

ViewportPane::ViewportPane(Session& session) : m_session(session), m_banner(new Banner), m_viewport(new Viewport)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_viewport, 1);
    layout->addWidget(new SectionBar(*m_viewport));

    setFocusProxy(m_viewport);
    new PlayOverlay(session.play, *m_viewport);

    connect(&session, &Session::contentChanged, this, [this] { m_viewport->setContent(m_session.content()); });
    connect(&session, &Session::prefabChanged, this, &ViewportPane::showPrefab);
    connect(&session, &Session::failed, this, &ViewportPane::showError);
    connect(&session, &Session::frameWanted, this, [this](const std::vector<Bounds>& boxes) {
        boxes.empty() ? m_viewport->frameSelection() : m_viewport->frame(boxes);
    });
    connect(m_viewport, &Viewport::objectClicked, this, &ViewportPane::select);
    connect(m_viewport, &Viewport::pointPicked, this,
            [this](const glm::dvec3& point) { m_session.player.dropProbeAt(point, m_session.player.settings()); });
}

/// The page lies over the viewport, which so has its size, and its first picture, by the time a prefab arrives.
void ViewportPane::setStartPage(QWidget* page)
{
    m_startPage = page;
    page->setAutoFillBackground(true);
    page->setAttribute(Qt::WA_NoMousePropagation);
    auto* cover = new QVBoxLayout(m_viewport);
    cover->setContentsMargins({});
    cover->addWidget(page);
}

void ViewportPane::showPrefab(const LoadEvent& load)
{
    if (m_startPage)
        std::exchange(m_startPage, nullptr)->hide();
    m_banner->hide();
    if (!load.diff) {
        Display display = m_viewport->view().display;
        display.section.reset();
        display.figure.reset();
        m_viewport->setDisplay(display);
    }
    if (!load.diff || load.hasNewOptions)
        return m_viewport->frameAll();

    const Diff& diff = *load.diff;
    const bool hasNews = !diff.changes.empty() || !diff.newFindings.empty() || !diff.fixedFindings.empty();
    m_banner->showNote(reloadText(diff), hasNews ? tr("Show Changes") : QString(),
                       [this, before = load.replaced] { m_session.comparison.compareWithPrefab(before); });
}

void ViewportPane::showError(const Error& error)
{
    m_banner->showError(toQt(error.message()));
}

void ViewportPane::select(std::optional<ObjectId> object, bool extends)
{
    const SharedCompared& compared = m_session.comparison.result();
    if (object && compared && m_viewport->view().prefab == compared->diff.before)
        object = compared->diff.matching.newOfOld[*object];
    if (object && extends)
        m_session.selection.toggle(*object);
    else if (!extends)
        m_session.selection.set(object ? std::vector{*object} : std::vector<ObjectId>());
}

} // namespace pfb::gui
