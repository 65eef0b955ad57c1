#include "BackupFile.h"
#include "ExchangeError.h"
#include "ShareCode.h"
#include "Targets.h"

namespace dotcade::fuzz {

void code(Input input)
{
    QByteArray record = QByteArrayView(input).toByteArray();
    try {
        record = ShareCode::readFile(record);
    } catch (const ExchangeError& error) {
        // Few inputs pass the checksum, so the rest go on as records.
        expect(!error.message.isEmpty());
    }
    expect(ShareCode::readFile(ShareCode::toFile(ShareCode::write(record))) == record);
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
