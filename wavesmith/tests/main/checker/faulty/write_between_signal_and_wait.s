; Only what comes before a wave's signal is ordered.
; targets: gfx1250
; waves: 2
; finding: race
; help: a barrier between the two
; help: `s_wait_dscnt 0`

    v_xor_b32 v4, 128, v1
.if FAULTY
    s_barrier_signal -1
.endif
    ds_store_b32 v1, v0  ; reported
    s_wait_dscnt 0
.if !FAULTY
    s_barrier_signal -1
.endif
    s_barrier_wait -1
    ds_load_b32 v3, v4  ; reported
