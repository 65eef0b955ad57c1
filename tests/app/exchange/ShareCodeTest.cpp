#include "ShareCode.h"

#include "Invitation.h"
#include "RecordBytes.h"
#include "Samples.h"
#include "SharedRound.h"
#include "Simulation.h"
#include "kit/Property.h"
#include "support/Suite.h"

#include <QUrl>

using namespace dotcade;
using namespace dotcade::testing;

class ShareCodeTest : public QObject {
    Q_OBJECT

    const GameCatalog m_catalog;
    const QByteArray m_record = fixture("record-1.bin");
    const QString m_code = ShareCode::write(m_record);

    QString faultIn(const RoundRecord& record) const
    {
        return faultOf([&] { SharedRound::inSteps(m_catalog, toBytes(record)).finish(); });
    }

private slots:
    void theSampleOfVersion1StillReads()
    {
        QCOMPARE(ShareCode::readFile(fixture("code-1.txt")).bytes, m_record);
        QCOMPARE(ShareCode::toFile(m_code), fixture("code-1.txt"));
        QCOMPARE(toRecord(m_record).commands.size(), 30U);
    }

    void aLinkIsReadLikeItsCode()
    {
        QCOMPARE(ShareCode::toLink(m_code, {}), m_code);
        for (const QString site : {"https://example.org/dotcade/", "https://example.org/d-cade1/#old"}) {
            const QString link = ShareCode::toLink(m_code, site);
            QCOMPARE(QUrl(link).fragment(), m_code);
            QCOMPARE(ShareCode::read(link).bytes, m_record);
            QCOMPARE(ShareCode::read(QString("Beat this: <" + QUrl::toPercentEncoding(link) + ">!")).bytes,
                     m_record);
        }
    }

    void anyBytesSurviveAnyNoise()
    {
        checkProperty([](const std::string& bytes) {
            const QStringList noise = {"",       "",       " ",      "\r\n> > ", "-\n",
                                       "\u00AD", "\u200B", "\u00A0", "=\n",      "`"};
            QString text = "Dotcade is fun, road cadet 1! DCADE1 코드: ";
            for (const QChar letter : ShareCode::write(QByteArray::fromStdString(bytes))) {
                text += (anyBetween(0, 1) == 1 ? letter.toLower() : letter) + noise[anyBetween(0, 9)];
            }
            RC_ASSERT(ShareCode::read(QString(text + "see you at 10")).bytes.toStdString() == bytes);
        });
    }

    void lookAlikesAreForgiven()
    {
        QCOMPARE(ShareCode::read(QString(m_code).replace('0', 'o').replace('1', 'l')).bytes, m_record);
        QCOMPARE(ShareCode::read(QString(m_code).replace('1', 'I').replace("A", "Ａ")).bytes, m_record);
    }

    void everySingleTypoIsCalledOne()
    {
        for (qsizetype place = 0; place < m_code.size(); ++place) {
            QStringList typos = {QString(m_code).remove(place, 1)};
            for (const QChar letter : QString("0123456789ABCDEFGHJKMNPQRSTUVWXYZ")) {
                typos.append(QString(m_code).replace(place, 1, letter));
            }
            for (const QString& typo : typos) {
                if (typo != m_code && m_code[place] != '-') {
                    QVERIFY2(faultOf([&] { ShareCode::read(typo); }).contains("typo"), qPrintable(typo));
                }
            }
        }
    }

    void thirtySlowLongMovesFitIn300Characters()
    {
        RoundRecord record{.game = "connect", .mode = "moves", .seed = 0xFFFFFFFF};
        for (int move = 0; move < 30; ++move) {
            record.elapsed += 30'000;
            record.commands.push_back({record.elapsed, {.args = {35, 3, 3, 3, 3, 3, 3}}});
        }
        QCOMPARE_LT(ShareCode::write(toBytes(record)).size(), 300);
    }

    void aRoundOfEveryModeKeepsItsScore()
    {
        for (const Game* game : m_catalog.games()) {
            for (const ModeInfo& mode : game->facts().modes) {
                RoundRecord record{game->id().toStdString(), mode.id.toStdString(),
                                   game->facts().rulesVersion, 7};
                const auto rules = game->plugin().createRules(mode.id, record.seed);
                playUntil(*rules,
                          *createBot(game->plugin(), mode.id, game->bots(mode.id).first(), record.seed),
                          mode.endless ? 10'000 : RoundRecord::MaxElapsed, record.commands);
                record.elapsed = rules->now();
                const SharedRound shared =
                    SharedRound::inSteps(m_catalog, ShareCode::read(ShareCode::write(toBytes(record))).bytes)
                        .finish();
                QCOMPARE(std::optional(shared.round().score), rules->outcome().score);
            }
        }
    }

    void theSampleOfVersion2StillReads()
    {
        const Invitation sample{"connect", "x0b6000b6000", "첫 <b>puzzle</b>"};
        QVERIFY(Invitation::of(ShareCode::readFile(fixture("code-2.txt")).bytes) == sample);
        QCOMPARE(ShareCode::toFile(sample.code()), fixture("code-2.txt"));
    }

    void anyInvitationComesBackAndAFullBoardTakes60Characters()
    {
        checkProperty([] {
            const Invitation level{"connect", QString(anyBetween(1, 32), 'z'),
                                   QString(anyBetween(0, 40), u'민')};
            const Invitation day{.day = QDate(2030, 1, 1).addDays(anyBetween(-9999, 9999))};
            RC_ASSERT(Invitation::of(ShareCode::read(level.code()).bytes) == level);
            RC_ASSERT(Invitation::of(ShareCode::read(day.code()).bytes) == day);
        });
        const QString level = m_catalog.find("connect")->plugin().levelWith(QString("#PPPPP/").repeated(6));
        QCOMPARE(level.size(), 32);
        QCOMPARE(Invitation({"connect", level}).code().size(), 60);
    }

    void aDamagedInvitationIsRefused()
    {
        const QByteArray whole = ShareCode::read(Invitation{"connect", "paths-1"}.code()).bytes;
        for (const QByteArray& bytes :
             {QByteArray(), whole.chopped(1), whole + QByteArray(161, 'a'), QByteArray(99, '\1'),
              ShareCode::read(Invitation{"", ":2030-02-31"}.code()).bytes}) {
            QVERIFY(faultOf([&] { Invitation::of(bytes); }).contains("damaged"));
        }
    }

    void refusalsNameTheirCause()
    {
        QVERIFY(faultOf([&] { ShareCode::read(ShareCode::write(m_record, 3)); }).contains("newer version"));
        QVERIFY(faultOf([&] { ShareCode::read(m_code.left(90)); }).contains("cut short"));
        QVERIFY(faultOf([] { ShareCode::read(QString(16'000'001, 'A')); }).contains("16 MB"));
        QVERIFY(faultIn({.game = "chess", .mode = "blitz"}).contains("chess"));
        QVERIFY(
            faultIn({.game = "a", .mode = "b", .elapsed = RoundRecord::MaxElapsed + 1}).contains("24 hours"));

        RoundRecord record = toRecord(m_record);
        record.rulesVersion = m_catalog.find("connect")->facts().rulesVersion;
        record.commands.resize(1);
        QVERIFY(faultIn(record).contains("not played to its end"));
        record.commands.front().command.verb = 99;
        QVERIFY(faultIn(record).contains("break the rules"));
        record.commands.resize(RoundRecord::MaxCommands + 1, record.commands.front());
        QVERIFY(faultIn(record).contains("more commands"));
    }
};

CORE_SUITE(ShareCodeTest)
#include "ShareCodeTest.moc"
