; No loop shows that the exchange expects the store, but the invalidate does.
; targets: gfx90a
; workgroups: 3

    s_mov_b64 exec, 1
    v_mov_b32 v5, 1
    global_atomic_swap v3, v2, v5, s[8:9] glc
    s_waitcnt vmcnt(0)
    buffer_wbinvl1_vol
    v_cmp_eq_u32 vcc, 1, v3
    s_cbranch_vccnz done
    global_store_dword v2, v2, s[8:9]
done:
