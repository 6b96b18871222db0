target_sources(parlor_library PRIVATE
    advisor.c estimate.c optimal.c solver.c sweep_avx2.c sweep_portable.c table.c)
