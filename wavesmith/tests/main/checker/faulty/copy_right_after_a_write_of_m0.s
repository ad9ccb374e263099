; targets: gfx942 gfx950
; finding: hazard
; help: `s_nop 0`

    s_mov_b32 m0, 256  ; reported
.if !FAULTY
    s_nop 0
.endif
    global_load_lds_dword v1, s[4:5]  ; reported
