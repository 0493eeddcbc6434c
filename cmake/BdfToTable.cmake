# Script: turns the BDF font `bdf` into `output`, one C++ initializer per glyph.

file(STRINGS ${bdf} lines REGEX "^(ENCODING [0-9]+|[0-9A-Fa-f][0-9A-Fa-f]|ENDCHAR)$")
set(table "")
foreach(line IN LISTS lines)
  if(line MATCHES "^ENCODING (.*)")
    string(APPEND table "{${CMAKE_MATCH_1}, {")
  elseif(line STREQUAL "ENDCHAR")
    string(APPEND table "}},\n")
  else()
    string(APPEND table "0x${line},")
  endif()
endforeach()
file(WRITE ${output} "${table}")
