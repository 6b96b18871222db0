target_sources(parlor_library PRIVATE
    advisor.c
    optimal.c solver.c sweep_avx2.c sweep_portable.c table.c
    forecast.c prospects.c race.c)
