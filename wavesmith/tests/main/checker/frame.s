; The kernel around each case. A case finds:
;   s[4:5]   `input`, 1,024 words that all differ     s10  the wave's number in its workgroup
;   s[6:7]   `output`, 1,024 zeros                    s11  the workgroup's number
;   s[8:9]   `flags`, 1,024 zeros                     v0   the work-item's number
;   v1       four times v0                            v2   four times the lane's number
; It has 4,096 bytes of LDS and 16 of private memory.

.set GENERATION, .amdgcn.gfx_generation_number
.if GENERATION == 9
    .set WAVE_LOG, 6
.else
    .set WAVE_LOG, 5
.endif

.macro unless_wave number, label
    s_cmp_lg_u32 s10, \number
    s_cbranch_scc1 \label
.endm

.macro unless_workgroup number, label
    s_cmp_lg_u32 s11, \number
    s_cbranch_scc1 \label
.endm

.macro drain
.if GENERATION == 12
    s_wait_idle
.else
    s_waitcnt 0
.endif
.endm

.macro barrier
.if GENERATION == 12
    s_barrier_signal -1
    s_barrier_wait -1
.else
    s_barrier
.endif
.endm

; Makes s[12:15] a buffer descriptor of the first bytes of `input`.
.macro describe_buffer bytes
    s_mov_b64 s[12:13], s[4:5]
    s_mov_b32 s14, \bytes
.if GENERATION == 9
    s_mov_b32 s15, 0x20000
.else
    s_mov_b32 s15, 0x31014000
.endif
.endm

; Makes s[12:15] and s[16:23] a tensor descriptor of 32 words, at the LDS address in s13.
.macro describe_tile low=s4, high=s5, cell=0
    s_mov_b32 s12, 1
    s_mov_b32 s13, 0
    s_mov_b32 s14, \low
    s_or_b32 s15, \high, 0x80000000
.if \cell
    s_mov_b32 s16, 0x60000
.else
    s_mov_b32 s16, 0x20000
.endif
    s_mov_b32 s17, (32 << 16) | (\cell >> 3)
    s_mov_b32 s18, 1 << 16
    s_mov_b32 s19, 32 << 16
    s_mov_b32 s20, 1
    s_mov_b32 s21, 32
    s_mov_b64 s[22:23], 0
.endm

.globl kernel
.p2align 8
kernel:
    s_load_dwordx4 s[4:7], s[0:1], 0
    s_load_dwordx2 s[8:9], s[0:1], 16
    v_readfirstlane_b32 s10, v0
    v_lshlrev_b32 v1, 2, v0
    v_and_b32 v2, (4 << WAVE_LOG) - 1, v1
    s_lshr_b32 s10, s10, WAVE_LOG
.if GENERATION == 12
    s_and_b32 s11, ttmp6, 15
    s_add_u32 s11, s11, ttmp9
    s_wait_kmcnt 0
.else
    s_mov_b32 s11, s2
    s_mov_b32 m0, 0
    s_waitcnt lgkmcnt(0)
.endif
CASE
    s_endpgm

.macro descriptor setting, value
.amdhsa_kernel kernel
    .amdhsa_group_segment_fixed_size 4096
    .amdhsa_private_segment_fixed_size 16
    .amdhsa_kernarg_size 24
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr 32
    .amdhsa_next_free_sgpr 48
    .amdhsa_\setting \value
.end_amdhsa_kernel
.endm

.rodata
.p2align 6
.if GENERATION == 9
    descriptor accum_offset, 32
.elseif GENERATION == 10
    descriptor wavefront_size32, 1
.else
    descriptor named_barrier_count, 1
.endif
