#include "viewer/render/Effects.h"

#include <QFile>
#include <QSurfaceFormat>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace pfb {

using namespace Qt3DRender;

namespace {

bool isEmbedded()
{
    return QSurfaceFormat::defaultFormat().renderableType() == QSurfaceFormat::OpenGLES;
}

QByteArray shaderFile(const QString& name)
{
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

Effects::Effects(Qt3DCore::QNode* parent)
    : QNode(parent), m_effects{nullptr,
                               makeEffect("mesh"),
                               makeEffect("grid"),
                               nullptr,
                               makeEffect("fill"),
                               nullptr,
                               makeEffect("edge", "HIDDEN"),
                               makeEffect("edge"),
                               nullptr,
                               nullptr,
                               makeEffect("icon", "HIDDEN"),
                               makeEffect("icon"),
                               makeEffect("resolve")},
      m_texturedMeshes(makeEffect("mesh", "TEXTURED"))
{
    for (const auto& [step, twin] :
         {std::pair(Step::ClosedMeshes, Step::Meshes), std::pair(Step::SeeThrough, Step::Meshes),
          std::pair(Step::Paint, Step::Fills), std::pair(Step::HiddenTraces, Step::HiddenEdges),
          std::pair(Step::Traces, Step::Edges)})
        m_effects.at(static_cast<std::size_t>(step)) = forStep(twin);
}

/// One shader body serves desktop OpenGL and OpenGL ES, under different headers.
QEffect* Effects::makeEffect(const char* shader, const char* define)
{
    QByteArray header =
        isEmbedded() ? "#version 310 es\nprecision highp float;\nprecision highp sampler2D;\n" : "#version 330 core\n";
    if (define)
        header += QByteArray("#define ") + define + '\n';
    header += shaderFile("frame.glsl");

    auto* program = new QShaderProgram;
    program->setVertexShaderCode(header + shaderFile("slot.glsl") + shaderFile(QString(shader) + ".vert"));
    program->setFragmentShaderCode(header + shaderFile(QString(shader) + ".frag"));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(isEmbedded() ? QGraphicsApiFilter::OpenGLES : QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(isEmbedded() ? QGraphicsApiFilter::NoProfile
                                                            : QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->addRenderPass(pass);

    auto* effect = new QEffect(this);
    effect->addTechnique(technique);
    return effect;
}

} // namespace pfb
