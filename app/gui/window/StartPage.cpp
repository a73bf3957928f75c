#include "app/gui/window/StartPage.h"

#include "app/gui/widgets/PlainLabel.h"
#include "core/system/System.h"

#include <QAction>
#include <QFileInfo>
#include <QPushButton>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

constexpr int pageWidth = 460;
constexpr QMargins headingMargins(0, 22, 0, 4);
constexpr qsizetype mostRecentLinks = 5;

QLayout* makeTitle()
{
    auto* logo = new QLabel;
    logo->setPixmap(glyph("app").pixmap(56));
    auto* name = new PlainLabel(StartPage::tr("Prefab Inspector"));
    name->setObjectName("title");
    auto* title = new QGridLayout;
    title->setContentsMargins(0, 0, 0, 20);
    title->setHorizontalSpacing(16);
    title->addWidget(logo, 0, 0, 2, 1);
    title->addWidget(name, 0, 1);
    title->addWidget(
        new PlainLabel(StartPage::tr("Drop a prefab or a folder here to see what the engine will get."), Tone::Faint),
        1, 1);
    title->setColumnStretch(1, 1);
    return title;
}

} // namespace

std::filesystem::path dataFolder()
{
    return system::installationFolder() / "share/prefab-inspector";
}

StartPage::StartPage(const Preferences& preferences, const QList<QAction*>& commands) : m_recents(new QWidget)
{
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    for (const QAction* command : commands) {
        auto* button = new QPushButton(command->icon(), command->iconText());
        connect(button, &QPushButton::clicked, command, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* page = new QWidget;
    page->setMaximumWidth(pageWidth);
    auto* column = new QVBoxLayout(page);
    column->setSpacing(0);
    column->addStretch(2);
    column->addLayout(makeTitle());
    column->addLayout(buttons);
    column->addWidget(makeHeading(tr("Samples"), headingMargins));
    column->addWidget(makeLink(tr("Courtyard"), tr("A finished level, with bodies to drop"),
                               dataFolder() / "samples/courtyard.pfb.fbx"));
    column->addWidget(makeLink(tr("Courtyard, draft"), tr("The same, with faults to find"),
                               dataFolder() / "samples/courtyard-draft.pfb.fbx"));
    column->addWidget(makeLink(tr("Keep"), tr("A Godot scene"), dataFolder() / "samples/godot/keep.tscn"));
    column->addWidget(m_recents);
    column->addStretch(3);
    (new QHBoxLayout(this))->addWidget(page);

    auto* recents = new QVBoxLayout(m_recents);
    recents->setContentsMargins({});
    recents->setSpacing(0);
    const auto follow = [this, &preferences] { showRecentFiles(preferences.recentFiles().mid(0, mostRecentLinks)); };
    connect(&preferences, &Preferences::recentFilesChanged, this, follow);
    follow();
}

QWidget* StartPage::makeLink(const QString& title, const QString& detail, const std::filesystem::path& file)
{
    auto* link = new QPushButton(plainMenuText(fontMetrics().elidedText(title, Qt::ElideMiddle, pageWidth * 2 / 5)));
    link->setObjectName("link");
    link->setToolTip(plainToolTip(toQt(file.string())));
    link->setCursor(Qt::PointingHandCursor);
    auto* note = new PlainLabel(fontMetrics().elidedText(detail, Qt::ElideLeft, pageWidth / 2 + 20), Tone::Faint);
    note->setWordWrap(false);
    note->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* row = new QHBoxLayout(link);
    row->setContentsMargins(8, 0, 8, 0);
    row->addWidget(note, 0, Qt::AlignRight);
    connect(link, &QPushButton::clicked, this, [this, file] { emit fileChosen(file); });
    return link;
}

void StartPage::showRecentFiles(const QStringList& files)
{
    qDeleteAll(m_recents->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    if (!files.isEmpty())
        m_recents->layout()->addWidget(makeHeading(tr("Recent"), headingMargins));
    for (const QString& file : files) {
        const QFileInfo info(file);
        m_recents->layout()->addWidget(makeLink(info.fileName(), info.path(), info.filesystemFilePath()));
    }
}

} // namespace pfb::gui
