// Emscripten links this into the program, as the far end of callPage in app/platform/web/Bridge.cpp.
/* global addToLibrary, Module, UTF8ToString, stringToNewUTF8 */

addToLibrary({
    callPage__deps: ["$UTF8ToString", "$stringToNewUTF8"],
    /** @param {number} request */
    callPage: (request) => stringToNewUTF8(Module.answer(UTF8ToString(request))),
});
