; Lanes out of a buffer's range write zeros, but inactive ones write nothing.
; After https://github.com/ROCm/rocMLIR/pull/2426
; targets: gfx950
; finding: uninitialized
; says: byte 128 of LDS
; help: off in EXEC

    describe_buffer 64
.if FAULTY
    s_mov_b32 exec_hi, 0
.endif
    buffer_load_dword v1, s[12:15], 0 offen lds  ; reported
    s_mov_b64 exec, -1
    s_waitcnt vmcnt(0)
    ds_read_b32 v3, v1  ; reported
    s_waitcnt lgkmcnt(0)
    v_mul_f32 v3, 0, v3
    global_store_dword v1, v3, s[6:7]  ; reported
