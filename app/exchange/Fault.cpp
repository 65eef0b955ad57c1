#include "Fault.h"

#include "ExchangeError.h"
#include "Files.h"

#include <QCoreApplication>

namespace dotcade {

QString faultOf(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const ExchangeError& error) {
        return error.message;
    } catch (const platform::FileError& error) {
        return error.message;
    } catch (const std::bad_alloc&) {
        return QCoreApplication::translate("Files", "There is not enough memory for a file of this size.");
    }
}

} // namespace dotcade
