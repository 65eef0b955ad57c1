#pragma once

#include "GameCatalog.h"
#include "ListRows.h"
#include "Notices.h"
#include "Page.h"
#include "Question.h"
#include "Settings.h"
#include "service/ScoreService.h"

namespace dotcade {

/// Every round that the current player can continue.
class UnfinishedPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    /// This holds ScoreRows.
    Q_PROPERTY(dotcade::RowList* rounds READ rounds CONSTANT)

public:
    UnfinishedPage(const GameCatalog& catalog, const Settings& settings, ScoreService& scores,
                   Notices& notices, Question& question);

    RowList* rounds() { return &m_rows; }

    /// Offers to undo that. A ranked daily attempt takes a question instead.
    Q_INVOKABLE void discard(const QString& uid);

    void load() override;

private:
    void show(const QList<KeptRound>& rounds);
    void findScore(const Game& game, const KeptRound& kept);

    const GameCatalog& m_catalog;
    PlayerId m_player;
    ScoreService& m_scores;
    Notices& m_notices;
    Question& m_question;
    QList<KeptRound> m_kept;
    /// The key is a record that has been verified.
    QHash<QByteArray, QString> m_knownScores;
    RowListOf<ScoreRow> m_rows;
};

} // namespace dotcade
