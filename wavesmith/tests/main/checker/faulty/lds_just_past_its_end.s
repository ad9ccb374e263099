; A far address masks a lane, but a near one is a mistake.
; targets: gfx1250
; finding: out-of-bounds
; says: at 4096 of LDS

.if FAULTY
    v_add_nc_u32 v4, 4096 - 64, v1
.else
    v_mov_b32 v4, 0x7fffffff
.endif
    global_load_async_to_lds_b32 v4, v1, s[4:5]  ; reported
