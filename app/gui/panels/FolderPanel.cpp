#include "app/gui/panels/FolderPanel.h"

#include "app/gui/widgets/Action.h"
#include "app/gui/widgets/FileDialogs.h"

#include <QHeaderView>
#include <QToolBar>
#include <QVBoxLayout>

#include <numeric>
#include <utility>

namespace pfb::gui {
namespace {

Cell problemsCell(const std::optional<Result<Tally>>& problems)
{
    if (!problems)
        return {.text = "…", .tone = Tone::Faint};
    if (!*problems)
        return {FolderPanel::tr("unreadable"), glyph("error", Tone::Bad), Tone::Bad, toQt(problems->error().message())};
    const Tally& tally = **problems;
    const auto worst = tally.worst();
    return {.text = QLocale().toString(qulonglong{std::reduce(tally.counts.begin(), tally.counts.end())}),
            .icon = worst ? severityIcon(*worst) : glyph("passed", Tone::Good),
            .toolTip = toQt(tally.text())};
}

bool hasProblems(const FolderScan::Entry& entry)
{
    return entry.problems && (!*entry.problems || (*entry.problems)->counts != Tally().counts);
}

} // namespace

FolderPanel::FolderPanel(Session& session)
    : m_scan(session.defaultOptions()), m_name(new PlainLabel),
      m_rows(new RowView("folderRows", tr("Prefabs in the folder"), {tr("Prefab"), tr("Problems")})),
      m_summary(new PlainLabel)
{
    m_name->setWordWrap(false);
    m_name->setContentsMargins(4, 0, 0, 0);
    m_name->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_rows->fitColumns();
    m_rows->header()->setSectionResizeMode(1, QHeaderView::Fixed);
    m_rows->header()->resizeSection(1, fontMetrics().averageCharWidth() * 15);
    m_rows->setTextElideMode(Qt::ElideLeft);
    m_summary->setObjectName("folderSummary");
    m_summary->setContentsMargins(10, 4, 10, 4);
    setFocusProxy(m_rows);

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addWidget(m_name);
    QAction* again =
        addCommand(*bar, {"checkFolder", tr("Check All Again"), {}, glyph("reset")}, [this] { open(m_scan.folder()); });
    again->setEnabled(false);
    addCommand(*bar, {"chooseFolder", tr("Choose a Folder"), {}, glyph("open")}, [this] { askToOpen(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_rows, 1);
    layout->addWidget(m_summary);

    connect(&m_scan, &FolderScan::listed, this, [this, again] {
        again->setEnabled(true);
        m_rows->setRows({m_scan.entries().size(), std::bind_front(&FolderPanel::cellOf, this)});
        showProgress();
        emit opened();
    });
    connect(&m_scan, &FolderScan::checked, this, &FolderPanel::showProgress);
    connect(&m_scan, &FolderScan::failed, &session, &Session::failed);
    connect(&session, &Session::prefabChanged, this, [this, &session] { m_scan.update(*session.document.checked()); });
    connect(m_rows, &RowView::chosen, this, [this, &session](const Row& row) {
        session.document.open(m_scan.entries()[row.index].file, session.defaultOptions());
    });
    m_name->setText(tr("No folder is open."), Tone::Faint);
}

void FolderPanel::askToOpen()
{
    if (const auto folder = askForFolder(this, m_scan.folder()))
        open(*folder);
}

Cell FolderPanel::cellOf(const Row& row, int column) const
{
    const FolderScan::Entry& entry = m_scan.entries()[row.index];
    return column == 0 ? Cell{toQt(entry.file.lexically_relative(m_scan.folder()).string())}
                       : problemsCell(entry.problems);
}

void FolderPanel::showProgress()
{
    const std::vector<FolderScan::Entry>& entries = m_scan.entries();
    const auto checked = std::ranges::count_if(entries, [](const auto& entry) { return entry.problems.has_value(); });
    m_name->setText(toQt(m_scan.folder().filename().string()));
    m_name->setToolTip(plainToolTip(toQt(m_scan.folder().string())));
    if (isWorking())
        m_summary->setText(tr("Checked %L1 of %L2…").arg(checked).arg(entries.size()), Tone::Faint);
    else
        m_summary->setText(
            tr("%L1 of %L2 have problems").arg(std::ranges::count_if(entries, hasProblems)).arg(entries.size()) +
                (m_scan.skipped() > 0 ? tr("; %L1 skipped").arg(m_scan.skipped()) : QString()),
            Tone::Faint);
    m_rows->viewport()->update();
}

} // namespace pfb::gui
