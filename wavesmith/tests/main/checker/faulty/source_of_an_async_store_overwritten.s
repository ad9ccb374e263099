; targets: gfx1250
; finding: missing-wait
; says: may still be reading
; help: `s_wait_asynccnt 0`

    ds_store_b32 v1, v0
    s_wait_dscnt 0
    global_store_async_from_lds_b32 v1, v1, s[6:7]  ; reported
.if !FAULTY
    s_wait_asynccnt 0
.endif
    ds_store_b32 v1, v1  ; reported
