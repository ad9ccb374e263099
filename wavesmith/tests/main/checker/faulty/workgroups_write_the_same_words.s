; Writes of equal bytes are no race.
; targets: gfx90a gfx1030 gfx1250
; workgroups: 2
; finding: race
; says: of `output`
; help: atomics

    s_mul_i32 s24, s11, FAULTY
    v_mov_b32 v3, s24
    global_store_dword v1, v3, s[6:7]  ; reported
