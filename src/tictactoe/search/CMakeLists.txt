target_sources(parlor_library PRIVATE advisor.c)
