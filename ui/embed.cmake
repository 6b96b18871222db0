# Writes `output`, a C fragment that holds the text of each file, named by its path from `root`.
# The texts are arrays, as C promises string literals of only 4,095 bytes.
function(embed_files output root)
    set(arrays "")
    set(rows "")
    foreach(file IN LISTS ARGN)
        file(RELATIVE_PATH path ${root} ${file})
        string(MAKE_C_IDENTIFIER "${path}" name)
        file(READ ${file} bytes HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
        string(REPLACE "0x0a," "0x0a,\n" bytes "${bytes}")
        string(APPEND arrays "static const unsigned char ${name}[] = {\n${bytes}0};\n")
        string(APPEND rows "    {\"${path}\", ${name}},\n")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    file(GENERATE OUTPUT ${output}
         CONTENT "${arrays}static const EmbeddedFile embedded_files[] = {\n${rows}};\n")
endfunction()
