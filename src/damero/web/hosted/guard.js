// The guard says why the page cannot run: from a file, in an old browser, or with a file missing.
// So it is no module, and is written in the JavaScript that such browsers know.

(function () {
  var words = JSON.parse(document.getElementById("guard").getAttribute("data-words"));

  function language() {
    var asked = /[?&]lang=([a-z]+)/i.exec(location.search);
    var code = (asked ? asked[1] : navigator.language || "").toLowerCase().split("-")[0];
    return words.hasOwnProperty(code) ? code : document.documentElement.lang;
  }

  function refuse(kind) {
    if (!document.body) {
      document.addEventListener("DOMContentLoaded", function () { refuse(kind); });
      return;
    }
    var notice = document.createElement("p");
    notice.setAttribute("role", "alert");
    notice.lang = language();
    notice.style.cssText = "max-width: 36em; margin: 3em auto; padding: 1em; font-size: 1.2em";
    notice.textContent = words[notice.lang][kind];
    document.body.innerHTML = "";
    document.body.appendChild(notice);
  }

  function onError(event) {
    if (event.target.tagName === "SCRIPT" || event.target.rel === "stylesheet") refuse("cannot-load");
    else if (event.error instanceof SyntaxError) refuse("too-old");
  }

  // The host calls this if the page's own words cannot be had.
  window.refuseToRun = refuse;

  if (location.protocol === "file:") {
    refuse("from-a-file");
  } else if (!("noModule" in document.createElement("script"))) {
    refuse("too-old");
  } else {
    // Modules are fetched and parsed before this event. Later errors are the page's to report.
    addEventListener("error", onError, true);
    document.addEventListener("DOMContentLoaded", function () {
      removeEventListener("error", onError, true);
    });
  }
})();
