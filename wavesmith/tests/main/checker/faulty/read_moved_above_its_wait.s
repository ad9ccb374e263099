; The wait covers the first tile only. After https://github.com/HazyResearch/HipKittens/pull/40
; targets: gfx942 gfx950
; finding: missing-wait
; help: `s_waitcnt vmcnt(1)`

    global_load_lds_dword v1, s[4:5]
    global_load_lds_dword v1, s[4:5] offset:256  ; reported
    global_load_lds_dword v1, s[4:5] offset:512
    s_waitcnt vmcnt(2)
    ds_read_b32 v3, v1
.if !FAULTY
    s_waitcnt vmcnt(1)
.endif
    ds_read_b32 v4, v1 offset:256  ; reported
