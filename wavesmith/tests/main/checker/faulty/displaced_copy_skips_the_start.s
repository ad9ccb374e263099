; A cache policy was passed as the offset. After https://github.com/ROCm/aiter/pull/3714
; targets: gfx950
; finding: uninitialized
; says: byte 0 of LDS
; help: `offset:16`

    global_load_lds_dword v1, s[4:5] offset:16*FAULTY  ; reported
    s_waitcnt vmcnt(0)
    ds_read_b32 v3, v1  ; reported
    s_waitcnt lgkmcnt(0)
    global_store_dword v1, v3, s[6:7]  ; reported
