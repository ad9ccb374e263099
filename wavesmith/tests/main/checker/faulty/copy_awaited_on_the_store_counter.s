; A buffer load into LDS counts as a load. After https://github.com/llvm/llvm-project/pull/75245
; targets: gfx1010 gfx1030
; finding: missing-wait
; help: `s_waitcnt vmcnt(0)`

    describe_buffer 4096
    buffer_load_dword v1, s[12:15], 0 offen lds  ; reported
.if FAULTY
    s_waitcnt_vscnt null, 0
.else
    s_waitcnt vmcnt(0)
.endif
    ds_read_b32 v3, v1  ; reported
