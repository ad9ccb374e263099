; targets: gfx1250
; waves: 2
; finding: deadlock
; says: 2 of its 3 signals

    s_barrier_join 1
    barrier
    s_mov_b32 m0, ((2 + FAULTY) << 16) | 1
    s_barrier_signal m0
    s_barrier_wait 1  ; reported
