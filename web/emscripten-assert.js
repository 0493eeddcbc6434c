// An Emscripten library. The generator behind --emit-tsd calls assert(), which -sSTRICT leaves out.
#if !ASSERTIONS
addToLibrary({
  $assert: (condition, text) => {
    if (!condition) abort(text);
  },
});
extraLibraryFuncs.push("$assert");
#endif
