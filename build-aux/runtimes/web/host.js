// The calls that game/host.c makes to the page. player.js answers them.
/* global LibraryManager, Module, UTF8ToString, mergeInto */
mergeInto(LibraryManager.library, {
  // SDL calls these without saying that it needs them.
  ts_page_end__deps: ["$autoResumeAudioContext", "$dynCall", "malloc"],
  ts_page_end: function (status) {
    Module["onEnd"](status);
  },
  ts_page_alert: function (text) {
    Module["onAlert"](UTF8ToString(text));
  },
  ts_page_offer_folder: function (folder) {
    return Module["offerFolder"](UTF8ToString(folder));
  },
  ts_page_keep_files: function () {
    return Module["keepFiles"]();
  },
});
