; targets: gfx1250
; finding: missing-wait
; help: `s_wait_asynccnt 0`

    ds_store_b32 v1, v0 offset:128
    s_wait_dscnt 0
    global_load_async_to_lds_b32 v1, v1, s[4:5]  ; reported
    global_store_async_from_lds_b32 v1, v1, s[6:7] offset:128
    s_wait_asynccnt FAULTY
    ds_load_b32 v3, v1  ; reported
