#include "app/gui/session/Preferences.h"

namespace pfb::gui {
namespace {

constexpr qsizetype mostRecentFiles = 10;

} // namespace

QStringList Preferences::recentFiles() const
{
    return m_settings.value("recentFiles").toStringList();
}

void Preferences::addRecentFile(const QString& file)
{
    m_settings.sync(); // Another window may have added some.
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    m_settings.setValue("recentFiles", files.mid(0, mostRecentFiles));
    emit recentFilesChanged();
}

void Preferences::clearRecentFiles()
{
    m_settings.remove("recentFiles");
    emit recentFilesChanged();
}

Appearance Preferences::appearance() const
{
    return m_settings.value("theme") == "light" ? Appearance::Light : Appearance::Dark;
}

void Preferences::setAppearance(Appearance appearance)
{
    m_settings.setValue("theme", appearance == Appearance::Light ? "light" : "dark");
}

Preferences::Layout Preferences::layout() const
{
    return {m_settings.value("geometry").toByteArray(), m_settings.value("panels").toByteArray()};
}

void Preferences::setLayout(const Layout& layout)
{
    m_settings.setValue("geometry", layout.geometry);
    m_settings.setValue("panels", layout.panels);
}

} // namespace pfb::gui
