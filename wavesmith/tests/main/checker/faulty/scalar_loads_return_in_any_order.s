; targets: gfx90a gfx1030
; finding: missing-wait
; says: s24 is read
; help: `s_waitcnt lgkmcnt(0)`

    s_load_dword s24, s[4:5], 0  ; reported
    s_load_dword s25, s[4:5], 4
    s_waitcnt lgkmcnt(FAULTY)
    v_mov_b32 v3, s24  ; reported
