; A copy does not raise lgkmcnt. After https://github.com/llvm/llvm-project/pull/179305
; targets: gfx942 gfx950
; finding: missing-wait
; says: v3 is read
; help: `s_waitcnt lgkmcnt(0)`

    ds_write_b32 v1, v0 offset:1024
    ds_read_b32 v3, v1 offset:1024  ; reported
    global_load_lds_dword v1, s[4:5]
    s_waitcnt lgkmcnt(FAULTY)
    global_store_dword v1, v3, s[6:7]  ; reported
