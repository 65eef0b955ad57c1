#pragma once

#include "editor/Easel.h"
#include "editor/Judge.h"
#include "host/ToolModel.h"

namespace dotcade::connect {

struct SolvedLevel {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString board MEMBER board)

public:
    QString name;
    QString board;

    bool operator==(const SolvedLevel&) const = default;
};

/// This is Connect's tool. It has the judge follow the easel, and offers the changes that need no brush.
class PuzzleEditor : public dotcade::ToolModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the tool")
    Q_PROPERTY(dotcade::connect::Easel* easel READ easel CONSTANT)
    Q_PROPERTY(dotcade::connect::Judge* judge READ judge CONSTANT)
    /// This holds SolvedLevels.
    Q_PROPERTY(dotcade::RowList* solved READ solved CONSTANT)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool hasPuzzle READ hasPuzzle NOTIFY changed)
    /// This says how the last request went, or that it is under way, until the next change.
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed)

public:
    explicit PuzzleEditor(std::function<Seed()> freshSeed);

    Easel* easel() { return &m_easel; }
    Judge* judge() { return &m_judge; }
    RowList* solved() { return &m_solved; }
    QString text() const { return QString::fromStdString(m_easel.draft().text()); }
    bool hasPuzzle() const { return m_easel.draft().puzzle().has_value(); }

    void open(const QString& board) override;
    QString level() const override;
    void paste(const QString& text) override { tell(takeText(text)); }
    void offerSolved(const QList<ModeInfo>& levels) override;

    /// These two leave the present puzzle as it is, and begin another.
    Q_INVOKABLE void beginWith(const QString& board);
    Q_INVOKABLE void beginAtRandom();
    /// Makes it harder, or solvable if it is not.
    Q_INVOKABLE void improve();
    /// Changes the board to the one in this text, or else returns the text's fault.
    Q_INVOKABLE QString takeText(const QString& text);

signals:
    void changed();

private:
    void follow();
    void tell(const QString& remark);

    std::function<Seed()> m_freshSeed;
    Easel m_easel;
    Judge m_judge;
    RowListOf<SolvedLevel> m_solved;
    QString m_remark;
    /// A request is cancelled once this is gone, which any change of the board sees to.
    std::optional<QObject> m_request;
};

} // namespace dotcade::connect
