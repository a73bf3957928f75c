#pragma once

#include <QObject>
#include <QSettings>

namespace pfb::gui {

enum class Appearance { Dark, Light };

/// What the window remembers from one run to the next.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& file);
    void clearRecentFiles();

    Appearance appearance() const;
    void setAppearance(Appearance appearance);

    /// As QMainWindow saves them.
    struct Layout {
        QByteArray geometry;
        QByteArray panels;
    };

    Layout layout() const;
    void setLayout(const Layout& layout);

signals:
    void recentFilesChanged();

private:
    QSettings m_settings{QSettings::IniFormat, QSettings::UserScope, "prefab-inspector", "window"};
};

} // namespace pfb::gui
