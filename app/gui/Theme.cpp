#include "app/gui/Theme.h"

#include "viewer/scene/Hud.h"
#include "viewer/scene/Icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace pfb::gui {
namespace {

class GlyphEngine final : public QIconEngine {
public:
    GlyphEngine(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_name, m_colour); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = std::min(size.width(), size.height());
        const bool isDisabled = mode == QIcon::Disabled;
        QPixmap& cached = m_pixmaps[{side, isDisabled}];
        if (cached.isNull())
            cached = QPixmap::fromImage(glyphImage(
                m_name, isDisabled ? QApplication::palette().color(QPalette::Disabled, QPalette::Text) : m_colour,
                side));
        return cached;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_name;
    QColor m_colour;
    std::map<std::pair<int, bool>, QPixmap> m_pixmaps;
};

QPalette darkPalette()
{
    QPalette palette(QColor(0x2c3039), QColor(0x1c1f25));
    palette.setColor(QPalette::Base, QColor(0x17191e));
    palette.setColor(QPalette::AlternateBase, QColor(0x23272e));
    palette.setColor(QPalette::Mid, QColor(0x363b46));
    palette.setColor(QPalette::Dark, QColor(0x0f1114));
    palette.setColor(QPalette::Highlight, QColor(0x2b5490));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, toneColour(Tone::Faint));
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, toneColour(Tone::Plain));
        palette.setColor(QPalette::Disabled, role, QColor(0x5d6470));
    }
    return palette;
}

QIcon overlayIcon(const QString& name, Overlay overlay)
{
    return icon(name, styleOf(overlay).colour);
}

} // namespace

void applyTheme()
{
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QApplication::setFont(interfaceFont());
    QApplication::setWindowIcon(QPixmap::fromImage(glyphImage("app", {}, 128)));
    if (QFile sheet(":/window.qss"); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(sheet.readAll());
}

QColor toneColour(Tone tone)
{
    switch (tone) {
    case Tone::Faint: return QColor(0x8d95a3);
    case Tone::Good: return QColor(0x4ade80);
    case Tone::Note: return QColor(0x7fb0ff);
    case Tone::Warning: return QColor(0xfbbf24);
    case Tone::Bad: return QColor(0xff6b7d);
    case Tone::Plain: break;
    }
    return QColor(0xdfe3ea);
}

QIcon icon(const QString& name, const QColor& colour)
{
    static QHash<std::pair<QString, QRgb>, QIcon> icons;
    QIcon& cached = icons[{name, colour.rgb()}];
    if (cached.isNull())
        cached = QIcon(new GlyphEngine(name, colour));
    return cached;
}

QIcon icon(const QString& name, Tone tone)
{
    return icon(name, toneColour(tone));
}

Tone toneOf(Severity severity)
{
    constexpr std::array tones{Tone::Note, Tone::Warning, Tone::Bad};
    return tones.at(static_cast<std::size_t>(severity));
}

QIcon severityIcon(Severity severity)
{
    return icon(toQt(severityName(severity)), toneOf(severity));
}

QIcon objectIcon(const Prefab& prefab, const Object& object)
{
    if (const auto overlay = iconOverlayOf(object.kind))
        return overlayIcon(styleOf(*overlay).id, *overlay);
    const Overlay role = object.body ? overlayOf(prefab.bodies[*object.body].role) : Overlay::Inactive;
    if (object.kind == Kind::Field)
        return overlayIcon(role == Overlay::Barriers ? "barriers" : "sensors", role);
    if (object.kind == Kind::Mesh || object.kind == Kind::Body)
        return role == Overlay::Dynamic ? overlayIcon("mesh", role) : icon("mesh");
    if (object.shape) {
        const Shape& shape = prefab.shapes[*object.shape];
        return overlayIcon(toQt(solidName(shape.solid)), overlayOf(prefab, shape));
    }
    return object.kind == Kind::Group ? icon("group") : icon("ignored", Tone::Faint);
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace pfb::gui
