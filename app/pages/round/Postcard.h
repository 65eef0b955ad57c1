#pragma once

#include "ListRows.h"
#include "StoredRound.h"

#include <QCoreApplication>

namespace dotcade {

/// Holds all that is sent of a round, a design or a day: a code, and a picture with a line of text.
struct Postcard {
    Q_DECLARE_TR_FUNCTIONS(Postcard)

public:
    /// `earned` has the mode's name as its title, and the round's medal or stars.
    static Postcard ofRound(Game& game, const StoredRound& round, ScoreRow earned, QDate today);
    static Postcard ofDesign(Game& game, const Design& design);
    /// The game and its level of the day may be missing.
    static Postcard ofDay(QDate day, const QList<ScoreRow>& results, Game* game, const QString& level);

    /// Joins the title and the results.
    QString line() const;

    QString code;
    /// Tells the sender what the code will do.
    QString purpose;
    /// The picture goes with this code, which never holds a level's solution.
    QString pictureCode;
    QString title;
    QList<ScoreRow> results;
    /// The picture shows this starting board, or else the game's own picture.
    Game* game = nullptr;
    QString board;
    /// A design names its level, which may turn out to have no solution.
    QString unprovedLevel;
};

} // namespace dotcade
