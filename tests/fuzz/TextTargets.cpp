#include "BackupFile.h"
#include "ExchangeError.h"
#include "Invitation.h"
#include "ShareCode.h"
#include "Targets.h"

namespace dotcade::fuzz {

void code(Input input)
{
    QByteArray record = QByteArrayView(input).toByteArray();
    try {
        record = ShareCode::readFile(record).bytes;
    } catch (const ExchangeError& error) {
        // Few inputs pass the checksum, so the rest go on as records and as invitations.
        expect(!error.message.isEmpty());
    }
    expect(ShareCode::readFile(ShareCode::toFile(ShareCode::write(record))).bytes == record);

    try {
        Invitation invitation = Invitation::of(record);
        invitation.name.truncate(20); // Bytes that are no UTF-8 grow when they are replaced.
        expect(Invitation::of(ShareCode::read(invitation.code()).bytes).level == invitation.level);
    } catch (const ExchangeError& error) {
        expect(!error.message.isEmpty());
    }
}

void backup(Input input)
{
    QByteArray written;
    try {
        written = writeBackup(readBackup(QByteArrayView(input).toByteArray()).finish());
    } catch (const ExchangeError& error) {
        expect(!error.message.isEmpty());
        return;
    }
    expect(writeBackup(readBackup(written).finish()) == written);
}

} // namespace dotcade::fuzz
