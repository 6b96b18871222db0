target_sources(parlor_library PRIVATE
    advisor.c analysis.c effort.c estimate.c forcing.c geometry.c pairing.c position.c prover.c
    question.c recall.c table.c)
